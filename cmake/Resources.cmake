# Copies a folder to Resources/ beside a game's executable, where the engine looks for files.
function(cocos_rs_copy_resources game folder)
  get_filename_component(folder "${folder}" ABSOLUTE)
  add_custom_target(${game}_resources
    COMMAND "${CMAKE_COMMAND}" -E copy_directory "${folder}" "$<TARGET_FILE_DIR:${game}>/Resources"
    VERBATIM)
  add_dependencies(${game} ${game}_resources)
endfunction()
