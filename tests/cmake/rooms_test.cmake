# Run with -P: plants one include at a time under SCRATCH, and asks the script CHECK about it.
cmake_minimum_required(VERSION 3.25)

function(expect source header verdict)
  file(REMOVE_RECURSE ${SCRATCH})
  file(WRITE ${SCRATCH}/${source} "#include <vector>\n#include ${header}  // Planted.\n")
  execute_process(COMMAND ${CMAKE_COMMAND} -DROOT=${SCRATCH} -P ${CHECK}
    RESULT_VARIABLE status ERROR_VARIABLE said)
  if(NOT "${status} ${said}" MATCHES "${verdict}")
    message(SEND_ERROR "${source} with ${header}: wanted '${verdict}', got '${status} ${said}'")
  endif()
endfunction()

expect(kernel/pdn/a.cpp [["rules/a.hpp"]] "^0 $")
expect(kernel/pdn/a.cpp [["damas/pdn.hpp"]] "^0 $")
expect(app/cli/train/a.cpp [["train/a.hpp"]] "^0 $")
expect(kernel/rules/a.cpp [["pdn/a.hpp"]] "^1 .*kernel/rules may not use kernel/pdn")
expect(kernel/rules/a.hpp <damas/fen.hpp> "^1 .*kernel/rules may not use kernel/notation")
expect(kernel/include/damas/game.hpp [["damas/pdn.hpp"]] "^1 .*may not use kernel/pdn")
expect(ai/train/a.cpp [["cli/a.hpp"]] "^1 .*ai/train may not use app/cli")
expect(app/cli/a.cpp [["files/a.hpp"]] "^1 .*app/cli may not use app/files")
expect(app/game/a.cpp [["../words/a.hpp"]] "^1 .*name a header by its room")
expect(app/attic/a.cpp <string> "^1 .*is in no room")
