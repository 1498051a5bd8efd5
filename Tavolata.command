#!/bin/sh
# On a Mac, a double click sets Tavolata up, serves the home network and opens the browser.

stay() {
    printf '\nPremi Invio per chiudere. Press Return to close. '
    read -r _
    exit 1
}

# By version, because a Mac's own python3 is too old, and running it offers to install Apple's developer tools.
for minor in 11 12 13 14 15 16 17 18 19; do
    if "python3.$minor" -c '' 2>/dev/null; then
        "python3.$minor" "$(dirname "$0")/scripts/start" --lan --open "$@" || stay
        exit 0
    fi
done

cat <<'WORDS'
A Tavolata serve Python 3.11 o successivo. Scaricalo dalla pagina che si apre,
installalo, poi fai di nuovo doppio clic su Tavolata.

Tavolata needs Python 3.11 or later. Download it from the page that opens,
install it, then double-click Tavolata again.

https://www.python.org/downloads/
WORDS
open https://www.python.org/downloads/
stay
