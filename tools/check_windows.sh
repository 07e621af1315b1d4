#!/usr/bin/env bash
# Run the game and its tests with Windows' Python, under Wine. It is slow, so CI leaves it out.
# It needs wine and micromamba. Arguments go to pytest, and WORK names a folder to use again.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
work=${WORK:-$(mktemp -d)}
mkdir -p "$work"
cd "$work"
export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES="mscoree,mshtml="
export WINEPATH="Z:$work/python;Z:$work/python/Library/bin"

# Python does not start under Wine unless its input and output are pipes.
windows() { cat | wine "$@" 2>&1 | cat; }

if [ ! -d on-windows ]; then
    wineboot --init
    wine winecfg -v win10
    # Python 3.12 crashes Wine 8 when it asks for the platform's name.
    CONDA_OVERRIDE_WIN=10 micromamba create --quiet --yes --prefix "$work/python" \
        --platform win-64 --channel conda-forge python=3.11
    python3 -m venv on-linux
    windows python/python.exe -m venv on-windows < /dev/null
fi
rm -rf clone wheels
git clone --quiet "$checkout" clone
on-linux/bin/pip wheel --quiet --no-deps --wheel-dir wheels ./clone
on-linux/bin/pip install --quiet --force-reinstall wheels/*.whl
on-linux/bin/pip download --quiet --dest wheels wheels/*.whl colorama pytest hypothesis \
    --platform win_amd64 --python-version 3.11 --only-binary :all:
windows on-windows/Scripts/python.exe -m pip install --quiet --force-reinstall --no-index \
    --find-links wheels dominoes-cli pytest hypothesis < /dev/null

printf 'hint\nauto\n%.0s' {1..10} > script
for mode in draw fives partners; do
    flags=(--mode "$mode" --level expert --seed 7 --no-save)
    on-linux/bin/dominoes "${flags[@]}" < script > expected
    windows on-windows/Scripts/dominoes.exe "${flags[@]}" < script | tr -d '\r' | diff expected -
    echo "$mode gives the output of Linux"
done

cd clone
if [ $# = 0 ]; then set -- tests/storage tests/cli; fi
windows "$work/on-windows/Scripts/python.exe" -m pytest -q "$@" < /dev/null
