#!/usr/bin/env bash
# The example compiles against the installed library, and runs. Takes the build folder, and then options for CMake.
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cmake --install "$1" --prefix "$work/installed" --component library >/dev/null
cmake -S "$(dirname "$0")/../examples" -B "$work/build" -G Ninja -Dgenelace_ROOT="$work/installed" "${@:2}"
cmake --build "$work/build"
[[ $("$work/build/rank_in_memory") == TP53 ]]
