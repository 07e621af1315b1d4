#!/usr/bin/env bash
# Install outside the checkout, from a wheel and from the committed git HEAD, and play with each.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

python3 -m venv venv
git clone --quiet "$checkout" clone
venv/bin/pip wheel --quiet --no-deps --wheel-dir wheels ./clone
test "$(wc -c < wheels/*.whl)" -lt 4000000
for source in wheels/*.whl "git+file://$checkout"; do
    venv/bin/pip install --quiet "$source"
    for table in draw fives spinner block threes partners cuban "draw --rule players=3"; do
        # The hard level needs the weights, so this shows that they were packed.
        printf 'auto\n%.0s' {1..400} | venv/bin/dominoes --no-save --level hard --mode $table > out
        grep -q 'the match, ' out
    done
    echo hint | venv/bin/dominoes --no-save --seed 7 > out
    grep -q '^Play ' out
    echo español | venv/bin/dominoes --no-save > out
    grep -q '^Ahora el juego' out
    venv/bin/pip uninstall --quiet --yes dominoes-cli
    echo "plays when installed from $source"
done
