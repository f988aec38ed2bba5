"""Compares Lifeform with the fastest peer on large constructions, if their folder is given."""
import functools
import gzip
from collections.abc import Iterator
from pathlib import Path
from statistics import geometric_mean

from figures import Derived, Figure, Row
from programs import Outcome, Process, Programs, bgolly_command, population_in

SLOWEST_PEER = 60  # The most seconds that a peer is given.
LIFELIB_MODULUS = 1_000_000_007  # lifelib counts a population modulo a prime.

# The power of two that each pattern is run to, which takes the best peer about a second or more.
USUAL_POWER = 12
POWERS = {
    "0hd-demonoid-gun": 20, "0hd-demonoid-p438852": 20, "10hd-demonoid-c12700": 18,
    "camelship-p3948264": 22, "caterpillar": 8, "centipede": 8, "cordership-herschel-loop": 16,
    "gemini": 18, "gemini-gun-p74820116": 10, "glider-to-weekender-to-glider": 16,
    "half-baked-knightship": 22, "hbk_gun": 14, "hex-3digit-7seg": 18, "lightspeed-telegraph": 20,
    "linear-propagator-p237228340": 22, "loopship2000260c40007022": 20, "mersenne-44497": 26,
    "mersenne-82589933": 26, "osqrtlogt": 22, "phi": 28, "pi": 28, "shieldbug": 8,
    "sierpinski-calculator": 22, "stable-telegraph": 20,
}


class Construction:
    """One macrocell file, and the tries of every program on it."""

    def __init__(self, programs: Programs, file: Path) -> None:
        self.programs = programs
        self.file = file
        self.name = file.name.split(".")[0]
        self.power = POWERS.get(self.name, USUAL_POWER)
        self.is_demonoid = "demonoid" in self.name
        self.own_tries: list[Outcome] = []
        self.best_peer = Outcome(0, SLOWEST_PEER, SLOWEST_PEER, 0)
        # A row names the peers first, so their answer is known by the time that ours is checked.
        self.peer_time = Figure(self.time_peers, min, most_tries=2)
        self.own_time = Figure(self.time_ours, min, most_tries=3)

    @functools.cached_property
    def plain_file(self) -> Path:
        """Returns a copy with no compression, for lifelib, and no generation, for bgolly."""
        plain = self.programs.build / "bench-soups" / f"{self.name}.mc"
        plain.parent.mkdir(exist_ok=True)
        source = gzip.open(self.file, "rb") if self.file.suffix == ".gz" else self.file.open("rb")
        with source, plain.open("wb") as out:
            out.writelines(line for line in source if not line.startswith(b"#G"))
        return plain

    def peer_commands(self) -> list[list[str]]:
        golly = bgolly_command(self.programs.peers.bgolly, self.plain_file, 2**self.power,
                               "HashLife", 8000)
        if not (lifelib := self.programs.peers.lifelib):
            return [golly]
        stream, hashed = ([str(lifelib), algorithm, str(self.plain_file), str(2**self.power)]
                          for algorithm in ("stream", "hash"))
        return [stream] if self.is_demonoid else [hashed, golly, stream]

    def time_peers(self) -> float:
        """Returns the best peer's time. Each is stopped once it is slower than the best so far."""
        for command in self.peer_commands():
            if finished := Process(command).finish_within(self.best_peer.wall):
                line, wall, peak = finished
                self.best_peer = Outcome(population_in(line), wall, wall, peak)
        return self.best_peer.wall

    def time_ours(self) -> float:
        ours = self.programs.life([str(self.plain_file), "-g", f"2^{self.power}", "--threads", "1"])
        theirs = self.best_peer.population
        if theirs and (ours.population - theirs) % LIFELIB_MODULUS != 0:
            raise SystemExit(f"bench: life ends {self.name} with {ours.population} cells, and a "
                             f"peer with {theirs}")
        self.own_tries.append(ours)
        return ours.wall

    def speed_up(self, section: str, target: float) -> Row:
        return Row(section, f"{self.name}, 2^{self.power}", self.peer_time, "s", self.own_time,
                   at_least=target)

    def memory(self, section: str) -> Row:
        ours = Derived(lambda _: max(each.peak_bytes for each in self.own_tries) / 2**20,
                       [self.peer_time, self.own_time])
        theirs = Derived(lambda _: self.best_peer.peak_bytes / 2**20, [self.peer_time])
        return Row(section, self.name, ours, "MiB", theirs, at_most=1)


def rows(programs: Programs) -> Iterator[Row]:
    folder = programs.peers.large_patterns
    files = sorted(folder.glob("*.mc*")) if folder else []
    every = [Construction(programs, file) for file in files]
    demonoids = [one for one in every if one.is_demonoid and programs.peers.lifelib]
    others = [one for one in every if not one.is_demonoid]
    for one in demonoids:
        yield one.speed_up("Constructions: the time of lifelib's StreamLife over ours", 2)
    for one in demonoids:
        yield one.memory("Constructions: our peak memory over that of lifelib's StreamLife")
    section = "Constructions: the best peer's time over ours"
    for one in others:
        yield one.speed_up(section, 1.5)
    if others:
        yield Row(section, "geometric mean",
                  Derived(geometric_mean, [one.peer_time for one in others]), "s",
                  Derived(geometric_mean, [one.own_time for one in others]), at_least=3)
