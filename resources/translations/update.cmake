# Brings .ts files up to date with the sources, the lessons and the effects:
#   cmake -DLUPDATE=... -DSCRATCH=folder -DFILES="a.ts;b.ts" -P update.cmake
get_filename_component(root ${CMAKE_CURRENT_LIST_DIR}/../.. ABSOLUTE)

# lupdate reads no JSON, so the data's texts go into a source for it.
set(stub "")
set(string [=["([^"\\]|\\.)*"]=])
function(collect pattern keys)
    file(GLOB files ${root}/resources/${pattern})
    foreach(file ${files})
        file(READ ${file} text)
        string(REPLACE ";" "<semicolon>" text "${text}")
        string(REGEX REPLACE "[][]" "" text "${text}")
        string(REGEX MATCHALL "\"(${keys})\": ${string}" single "${text}")
        string(REGEX MATCHALL "\"(hints|choices)\": [^\n]*" several "${text}")
        string(REGEX REPLACE "\"(${keys}|hints|choices)\": " "" texts "${single};${several}")
        string(REGEX MATCHALL "${string}" texts "${texts}")
        foreach(each ${texts})
            string(APPEND stub "QT_TRANSLATE_NOOP(\"Data\", ${each})\n")
        endforeach()
    endforeach()
    set(stub "${stub}" PARENT_SCOPE)
endfunction()
collect(lessons/* "title|text|label|why")
collect(effects/* "title|description|label|text")
string(REPLACE "<semicolon>" ";" stub "${stub}")
file(WRITE ${SCRATCH}/data_texts.cpp "${stub}")

execute_process(
    COMMAND ${LUPDATE} -silent -no-obsolete -locations none -extensions cpp,h
            -I ${root}/app -I ${root}/editor -I ${root}/render
            ${root}/app ${root}/editor ${root}/render ${SCRATCH}/data_texts.cpp -ts ${FILES}
    COMMAND_ERROR_IS_FATAL ANY)
