"""Files as people save and send them, and files that can't be read."""

import io
import tracemalloc
import zipfile
from itertools import product
from random import Random

import pytest

from holdem.errors import InvalidInput
from holdem.formats.files import MAX_FILES, Skipped, check_file, read_hands
from holdem.hand.record import replay
from tests.holdem.formats.samples import GG, GG_NETS, PHH, STARS, nets, poker_now, read

SAMPLES = {"stars": STARS, "gg": GG, "pokernow": poker_now(), "phh": PHH}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return data.getvalue()


def hands(items):
    return [item for item in items if not isinstance(item, Skipped)]


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("name", "encoding"),
    # cp1252 can't hold Poker Now's suits.
    [
        *product(SAMPLES, ["utf-8-sig", "utf-16", "utf-16-be"]),
        ("stars", "cp1252"),
        ("phh", "cp1252"),
    ],
)
def test_encodings_and_line_ends_change_nothing(name, encoding, end):
    mark = "\ufeff" if encoding == "utf-16-be" else ""
    assert read((mark + SAMPLES[name]).replace("\n", end).encode(encoding)) == read(SAMPLES[name])


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_accent_may_come_late(encoding):
    assert read((GG * 200 + STARS).encode(encoding))[-1] == read(STARS)[0]


def test_files_joined_end_to_end_keep_every_hand():
    assert read(f"\ufeff{STARS.strip()}\ufeff{GG.strip()}{STARS}") == read(STARS + GG + STARS)


@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_a_log_that_a_spreadsheet_sorted_and_saved(separator):
    saved = f"Friday{separator}{separator}\n" + poker_now(separator=separator, newest_first=False)
    assert hands(read(saved)) == hands(read(poker_now()))[::-1]


def test_a_zip_is_read_file_by_file_past_what_is_not_a_history():
    files = {"a/notes.pdf": b"%PDF\0", "__MACOSX/._b.txt": b"\0", "a/b.txt": GG}
    skipped, hand = read(zipped(files))
    assert (skipped.file, skipped.reason[:20]) == ("a/notes.pdf", "The file is not text")
    assert nets(hand) == GG_NETS


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"Dear diary,\nI folded.\n", "no format that is known.*Poker Now's CSV log and PHH"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
        (GG.encode() + b"x" * 200_000, "line of over"),
        (b"\n" * 1_000_001, "over 1 MB"),
        (zipped({"a.txt": GG + " \n" * 600_000}), "over 1 MB"),
        (zipped({"a.txt": GG})[:-30], "damaged"),
        (zipped({}), "zip is empty"),
        (zipped({"a.txt": GG}, zipfile.ZIP_BZIP2), "usual method"),
        (zipped({str(n): "" for n in range(MAX_FILES + 100)}), "over 10,000 files"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(data, cause):
    with pytest.raises(InvalidInput, match=cause):
        check_file(io.BytesIO(data), "file", max_bytes=1_000_000)


@pytest.mark.long
def test_memory_does_not_grow_with_the_file():
    def peak(count):
        file = io.BytesIO((GG * count).encode())
        tracemalloc.start()
        assert sum(1 for _ in read_hands(file, "file")) == count
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    assert peak(1500) < 1.2 * peak(150)


def damaged(data, random):
    lines = data.splitlines(keepends=True)
    for _ in range(random.randint(1, 3)):
        n, other = random.randrange(len(lines)), random.choice(lines)
        words = lines[n].split(b" ")
        words[random.randrange(len(words))] = random.choice(
            [*other.split(), b"0", b"-1", b"9" * 30]
        )
        at = random.randint(0, len(lines[n]))
        changed = lines[n][:at] + random.randbytes(1) + lines[n][at + 1 :]
        lines[n] = random.choice([b" ", other, lines[n] * 2, b" ".join(words), changed])
    return b"".join(lines)


@pytest.mark.parametrize("name", [*SAMPLES, "zip"])
@pytest.mark.long
def test_a_damaged_file_gives_hands_that_replay_or_a_reason(name):
    random, outcomes = Random(name), set()
    data = zipped(SAMPLES) if name == "zip" else SAMPLES[name].encode()
    for _ in range(300):
        try:
            items = read(damaged(data, random))
        except InvalidInput:
            continue
        outcomes.update(map(type, items))
        for hand in hands(items):
            record = replay(hand.events)
            assert record.complete
            assert all(seat.stack >= 0 for seat in record.seats.values())
    assert len(outcomes) == 2
