#!/usr/bin/env bash
# The installed program and the Debian package each do the main job away from the checkout. Takes the build folder.
set -euo pipefail
build=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

cmake --install "$build" --prefix installed
prefixes=(installed)
if command -v dpkg-shlibdeps >/dev/null; then
  cpack --config "$build/CPackConfig.cmake" -B .
  dpkg-deb --field genelace_*.deb Depends | grep libcurl
  dpkg-deb --extract genelace_*.deb package
  prefixes+=(package/usr)
fi
for prefix in "${prefixes[@]}"; do
  "$prefix/bin/genelace" simulate -o organism --genes 500 --datasets 1
  "$prefix/bin/genelace" build organism -o "$prefix/result" --no-cache
  grep -q "Gene network report" "$prefix/result/report.html"
done

# shellcheck source=/dev/null
source installed/share/bash-completion/completions/genelace
completes() {
  COMP_WORDS=(genelace "${@:2}") COMP_CWORD=$(($# - 1))
  _genelace || true
  [[ ${COMPREPLY[*]} == "$1" ]]
}
completes pathways pa
completes design pathways d
completes --batch pathways design out --ba
completes weighted-sum build . --method w
completes "" build gene
