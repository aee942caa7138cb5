damas_add_tests(app FOLDERS game files study words control LIBRARIES damas_app)
