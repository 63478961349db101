# `cmake --install`, and a Debian package from `cpack`.
include(GNUInstallDirs)

set(completion ${PROJECT_BINARY_DIR}/genelace.bash)
add_custom_target(completion ALL COMMAND genelace completion bash -o ${completion} BYPRODUCTS ${completion} VERBATIM)

set_target_properties(genelace PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS genelace)
install(FILES ${completion} DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME genelace)
install(FILES share/catalogue.toml DESTINATION ${CMAKE_INSTALL_DATADIR}/genelace)
install(FILES README.md CHANGELOG.md LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})

# Only with `--component library`: the libraries, their headers and a CMake package.
set(library COMPONENT library EXCLUDE_FROM_ALL)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/genelace)
get_directory_property(modules DIRECTORY src BUILDSYSTEM_TARGETS)
install(TARGETS ${modules} EXPORT genelace-targets ARCHIVE ${library})
install(EXPORT genelace-targets NAMESPACE genelace:: DESTINATION ${package} ${library})
install(FILES cmake/genelace-config.cmake cmake/Dependencies.cmake DESTINATION ${package} ${library})
install(DIRECTORY include/ TYPE INCLUDE ${library})
install(DIRECTORY src/ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/genelace/detail ${library} FILES_MATCHING PATTERN *.h)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The genelace authors")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, diamond-aligner, ncbi-blast+")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "graphviz, snakemake")
include(CPack)
