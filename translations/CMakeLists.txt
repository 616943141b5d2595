add_library(sk_translations STATIC)
target_link_libraries(sk_translations PUBLIC Qt6::Core)
qt_add_translation(catalogues storekeeper_en.ts storekeeper_fr.ts storekeeper_it.ts OPTIONS -silent)
qt_add_resources(sk_translations translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogues})
