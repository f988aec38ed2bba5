# What the engines need from the operating system: memory, cores and threads.
life_add_sources(life)
