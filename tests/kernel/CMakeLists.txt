damas_add_tests(kernel FOLDERS platform rules notation pdn LIBRARIES damas_kernel_internal)
