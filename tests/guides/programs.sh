# shellcheck shell=bash
# The packages of the build that is being tested, where the guide's commands will find them.
build=$(dirname "$(command -v boggle)")
ln -s "$build/python/boggle" boggle
mkdir node_modules
ln -s "$build/npm" node_modules/boggle
cmake --install "$build" --prefix prefix --component library
