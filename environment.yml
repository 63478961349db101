# Builds genelace without root. See docs/installing.md.
name: genelace
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake >=3.25
  - ninja
  - nodejs >=18
  - pkg-config
  - cereal
  - cli11
  - cpp-httplib
  - eigen
  - expat
  - fast_float
  - fmt
  - icu
  - libarchive
  - libboost-headers
  - libcurl
  - libhwy
  - nlohmann_json
  - openssl
  - pandas
  - pip
  - pugixml
  - pybind11
  - python >=3.10
  - scikit-build-core
  - tbb-devel
  - tomlplusplus
  - xxhash
  - zlib
