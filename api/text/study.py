"""Imports, a player's own hands, their winnings and leaks, and drills."""

from textwrap import wrap
from typing import get_args

from api.text.coach import draw_review, options, remarks
from api.text.layout import WIDTH, Json, columns, listing, minute, paragraphs
from api.text.lists import event_lines
from api.text.tables import draw_hand
from holdem.coach.answers import Grade

_ROWS = 20  # of a long list


def draw_import(found: Json) -> str:
    counts = (
        f"{found['hands']:,} hands, {found['duplicates']:,} duplicates, "
        f"{found['skipped_count']:,} skipped."
    )
    follow = [f"To follow it: GET /v1/me/imports/{found['id']}"] * (found["status"] == "reading")
    heading = [f"Import {found['id']} of {found['file']}: {found['status']}", counts, *follow]
    return paragraphs([heading, wrap(found["note"] or "", WIDTH), skipped_lines(found)])


def skipped_lines(found: Json) -> list[str]:
    lines = [f"{s['file']}:{s['line']}: {s['reason']}" for s in found["skipped"][:_ROWS]]
    more = found["skipped_count"] - len(lines)
    return lines + [f"And {more:,} more."] * bool(more)


def draw_imports(page: Json) -> str:
    counts = "hands", "duplicates", "skipped_count"
    rows = [
        [i["id"], minute(i["created_at"]), i["status"], *(i[n] for n in counts), i["file"]]
        for i in page["items"]
    ]
    headings = ["Import", "Sent (UTC)", "Status", "Hands", "Duplicates", "Skipped", "File"]
    return listing(page, headings, rows)


def draw_my_hands(page: Json, name: str = "id") -> str:
    rows = [
        [
            hand[name],
            minute(hand["played_at"]),
            " ".join(hand["cards"] or "-"),
            hand["position"].replace("_", " "),
            f"{hand['pot'] / hand['big_blind']:.1f}",
            f"{hand['net'] / hand['big_blind']:+.1f}",
            "-" if hand["ev_loss"] is None else f"{hand['ev_loss']:.1f}",
        ]
        for hand in page["items"]
    ]
    headings = ["Hand", "Played (UTC)", "Cards", "Position", "Pot bb", "Net bb", "EV loss"]
    return listing(page, headings, rows)


def draw_hand_events(events: Json) -> str:
    return paragraphs([event_lines(events["items"])])


def draw_my_review(review: Json) -> str:
    return f"No review. {review['reason']}\n" if review["reason"] else draw_review(review)


def draw_winnings(winnings: Json) -> str:
    if not (points := winnings["points"]):
        return "No hands yet.\n"
    rows = [
        [
            point["hands"],
            minute(point["played_at"]),
            f"{point['net']:+}",
            *(f"{point[n]:+.1f}" for n in ("expected_net", "big_blinds", "expected_big_blinds")),
        ]
        for point in reversed(points[:: -(len(points) // _ROWS + 1)])
    ]
    headings = ["Hands", "Until (UTC)", "Net", "Expected", "Big blinds", "Expected"]
    unit = winnings["unit"].replace("_", " ")
    note = f"The net is in {unit}, over {winnings['hands_in_unit']:,} of the hands."
    return paragraphs([columns([headings, *rows]), [note]])


def draw_leaks(found: Json, name: str = "id") -> str:
    progress = f"Reviewed: {found['reviewed']:,} of {found['hands']:,} hands"
    progress += ", the largest pots first." if found["pending"] else "."
    if not found["leaks"]:
        return f"{progress} No mistake found so far.\n"
    lost = f"Mistakes found cost {found['bb_per_100']:.1f} big blinds in 100 hands."
    rows = [[f"{leak['bb_per_100']:.2f}", leak["sentence"]] for leak in found["leaks"][:_ROWS]]
    worst = draw_my_hands({"items": found["worst"]}, name).splitlines()
    leaks = columns([["bb/100", "Leak"], *rows])
    return paragraphs([[progress, lost], leaks, ["The worst hands:", *worst]])


def draw_drill(drill: Json) -> str:
    score, verdict = drill["score"], drill.get("verdict")
    grades = ", ".join(f"{score[g]} {g}" for g in get_args(Grade) if score[g])
    so_far = [f"So far: {grades}. Lost: {score['ev_loss']:.1f} big blinds."] * bool(grades)
    graded = [remarks(verdict), options(verdict)] if verdict else []
    spot, how = draw_hand(drill["spot"]), f"To answer: POST /v1/drills/{drill['id']}/answers"
    return paragraphs([*graded, so_far, spot.splitlines(), [how]])
