# Helpers that know nothing of Life: bits, text, big numbers, errors, digests and progress.
life_add_sources(life)
configure_file(version.h.in version.h)
