"""Odd values, and damage to good ones."""

import random

# fmt: off
TEXTS = [
    "", " ", "0", "-0", "-1", "+1", "007", "1.0", "1.000", "1,000", "1_000", "1e3", "1e999",
    "0e999", "1e-999", ".5", "0x10", "NaN", "Infinity", "\u0661", "\uff11", "\u00b2", "2147483648",
    "9" * 15, "9" * 16, "9007199254740992", "9" * 19, "9" * 400, "true", "On", "null", "None",
    "undefined", "current", "Call", "all-in", "[]", "{}", "[1,2]", ",", ",,1", "1,", "&", "=", ";",
    "%", "%00", "%ff", "%u00e9", "+", "/", "..", "\\", '"', "'", "\0", "\r\n", "\t", "\x1b[2J",
    "\x1c", "\x85", "\ufeff", "\ufffd", "\u202e", "\u2028", "\ud800", "\udcff", "\u0130", "\u212a",
    "Zo\u00eb", "\u65e5\u672c", "\U0001f0a1", "As", "10\u2665", "K\u2660\ufe0f", "AsAs", "1h",
    "Ahh", "As Ks,Qs", "x" * 41, "x" * 3000,
]
JSON = [
    "null", "true", "0", "-0.0", "60.0", "1e400", "0e999999999999", "1e-999999999999",
    "1e" + "9" * 30, "9" * 5000, "NaN", "[]", "{}", "[null]", "[[]]", "[null,null]",
    '["As","As"]', '[["As","Ks"],null]', "[" * 9 + "]" * 9, "[" * 5000, '{"a":' * 2000, '"\\ud800"',
    '{"a":1,"a":2}',
]
BYTES = [
    b"\0", b"\xff", b"\xc3", b"\xed\xa0\x80", b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff", b"\r\n",
    b"\r\n\r\n", b"\n", b"\r", b"--", b"%", b"%0", b"&", b"=", b";", b",", b'"', b"\\", b"{", b"[",
    b" ", b"*", b"/*", b"[]", b"; filename=a", b"*=utf-8''%ff", b"*0=a", b" " * 4000,
]
CHARSETS = [
    "utf-8", "UTF8", "us-ascii", "ISO-8859-1", "windows-1252", "utf-16", "utf-16le", "utf-32",
    "shift_jis", "gbk", "koi8-r", "utf-7", "iso-2022-jp", "idna", "hex", "unicode_escape", "nope",
]
# fmt: on


class Noise(random.Random):
    def one_in(self, count):
        return self.randrange(count) == 0

    def text(self):
        if self.one_in(8):
            tops = self.choices((0x80, 0x800, 0x110000), k=self.randint(1, 12))
            return "".join(chr(self.randrange(top)) for top in tops)
        return "".join(self.choices(TEXTS, k=self.choice((1, 1, 1, 2, 3))))

    def damage(self, raw):
        raw = bytearray(raw)
        for _ in range(self.choice((1, 1, 2, 4))):
            start = self.randint(0, len(raw))
            end = start + self.choice((0, 0, 1, 1, 4, 30, len(raw)))
            doubled = raw[start:end] * 2
            raw[start:end] = self.choice([b"", self.randbytes(1), doubled, self.choice(BYTES)])
        return bytes(raw)

    def damage_text(self, text):
        """As Latin-1, which is how WSGI passes on bytes."""
        return self.damage(encode(text)).decode("latin-1")


def encode(text, charset="utf-8"):
    """As UTF-8 if the charset can't hold it, which makes its label a lie."""
    try:
        return text.encode(charset)
    except (UnicodeError, LookupError):
        return text.encode(errors="surrogatepass")
