#!/bin/sh
# Tavolata.command, with a public link for friends far away.
exec /bin/sh "$(dirname "$0")/Tavolata.command" --share "$@"
