"""The words that pass between the judge and the driver. calls/wire.h has the format."""
MAX_DEPTH, MAX_SIZE = 100, 2000000
MARK, END_MARK = b"\x1e\x1f\x1e", b"\x1e\x1d\x1e"


class Unwritable(BaseException):
    pass


def text(string, letter="s"):
    return letter + str.encode(string, "utf-8", "surrogatepass").hex()


def digits_of(number):
    """In pieces, since Python refuses to write a long number at once."""
    if number.bit_length() > 1000000:
        raise Unwritable("a number too large to compare")
    if number.bit_length() < 2000:
        return "%d" % number
    places = number.bit_length() // 7
    high, low = divmod(abs(number), 10 ** places)
    return "-" * (number < 0) + digits_of(high) + digits_of(low).zfill(places)


def number_of(digits):
    if len(digits) < 600:
        return int(digits)
    places = len(digits) // 2
    sign = -1 if digits[0] == "-" else 1
    return number_of(digits[:-places]) * 10 ** places + sign * number_of(digits[-places:])


def described(value):
    name = type(value).__name__
    return text("a function" if name in ("function", "method") else "an object of type " + name, "o")


class Writer:
    def __init__(self):
        self.words, self.room, self.open = [], MAX_SIZE, []

    def add(self, word, size):
        self.room -= size
        if self.room < 0:
            raise Unwritable("a value too large to compare")
        self.words.append(word)

    def put_items(self, letter, value, items):
        if id(value) in self.open:
            raise Unwritable("a value that contains itself")
        if len(self.open) == MAX_DEPTH and len(value):
            raise Unwritable("a value nested more than %d deep" % MAX_DEPTH)
        self.add(letter + str(len(value)), 1)
        self.open.append(id(value))
        for item in items:
            self.put(item)
        self.open.pop()

    def put(self, value):
        kind = type(value)
        if kind.__module__ == "numpy" and hasattr(value, "tolist"):
            value = value.tolist()
        elif kind.__module__ in ("fractions", "decimal") and hasattr(value, "__float__"):
            value = int(value) if value % 1 == 0 else float(value)
        if value is None or value is True or value is False:
            self.add("n" if value is None else "t" if value else "f", 1)
        elif isinstance(value, int):
            word = "i" + digits_of(int.__index__(value))
            self.add(word, len(word))
        elif isinstance(value, float):
            self.add("d" + float.__repr__(value), 6)
        elif isinstance(value, str):
            self.add(text(value[:MAX_SIZE]), 1 + len(value))
        elif isinstance(value, dict):
            self.put_items("m", value, (part for entry in value.items() for part in entry))
        elif isinstance(value, (list, tuple, set, frozenset)):
            letter = "l" if isinstance(value, list) else "u" if isinstance(value, tuple) else "e"
            self.put_items(letter, value, value)
        else:
            self.add(described(value), 20)


def written(value):
    writer = Writer()
    try:
        writer.put(value)
    except Unwritable as reason:
        return text(reason.args[0], "o")
    except Exception:
        return described(value)
    return " ".join(writer.words)


def parse_value(words):
    """As a letter and its contents, since a name has no value until its statement is made."""
    word = next(words)
    if word[0] in "luem":
        return word[0], [parse_value(words) for _ in range(int(word[1:]) * (2 if word[0] == "m" else 1))]
    return word[0], bytes.fromhex(word[1:]).decode("utf-8", "surrogatepass") if word[0] in "svx" else word[1:]


def parse_statement(line):
    words = iter(line.split(" "))
    form, target, receiver, name, respelled, count = (next(words) for _ in range(6))
    return form, target, receiver, (name, respelled), [(next(words), parse_value(words)) for _ in range(int(count))]
