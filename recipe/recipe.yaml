# A conda package with the program and the Python module: rattler-build build --recipe recipe -c conda-forge
package:
  name: genelace
  version: 0.4.0

source:
  path: ..

build:
  script:
    content: CMAKE_GENERATOR=Ninja CMAKE_PREFIX_PATH="$PREFIX" python -m pip install --no-build-isolation --no-deps .
    env:
      # The pages' libraries come from npm, which must trust the same certificates as outside the build.
      NODE_EXTRA_CA_CERTS: ${{ env.get("NODE_EXTRA_CA_CERTS", default="") }}

requirements:
  build:
    - cxx-compiler
    - cmake >=3.25
    - ninja
    - nodejs >=18
    - pkg-config
  host:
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
    - pandas # So that the build takes a Python for which pandas exists.
    - pip
    - pugixml
    - pybind11
    - python
    - scikit-build-core
    - tbb-devel
    - tomlplusplus
    - xxhash
    - zlib
  run:
    - numpy
    - pandas >=1.5
    - python
    - tomlplusplus

tests:
  - script:
      - genelace simulate -o organism --genes 1200 --datasets 2
      - python -c "import genelace; print(genelace.build('organism'))"

about:
  license: MIT
  license_file: LICENSE
  summary: Probabilistic gene networks from functional-genomics data
