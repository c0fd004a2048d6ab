"""Lotto, solved from its statement alone, but for seeds. Reads bills on standard input; takes --trace or --json."""
import json
import re
import sys
from math import comb

CODES = {"BA": "Bari", "CA": "Cagliari", "FI": "Firenze", "GE": "Genova", "MI": "Milano", "NA": "Napoli",
         "PA": "Palermo", "RM": "Roma", "TO": "Torino", "VE": "Venezia"}
CITIES = list(CODES.values())
SIZES = {"ambata": 1, "ambo": 2, "terno": 3, "quaterna": 4, "cinquina": 5}
MULTIPLIERS = {"ambata": 11.23, "ambo": 250, "terno": 4500, "quaterna": 120000, "cinquina": 6000000}
SYNONYMS = {"estratto": "ambata", "terna": "terno"}
DEFAULTS = {"taxPercent": 8, "taxFreeUpTo": 0, "maxWin": 6000000}
# Every C(n, k) * W with n and W up to 10 divides this, so a win is a whole number of these parts of a cent.
PARTS = 100 * 2520 * 2520


def read_cents(amount):
    if isinstance(amount, str):
        amount = re.sub(r"€|euro|\s|\.(?=\d{3})", "", amount.lower()).replace(",", ".")
    return round(float(amount) * 100)


def read_numbers(numbers):
    return [int(float(number)) for number in (re.findall(r"\d+", numbers) if isinstance(numbers, str) else numbers)]


def read_city(word):
    return CODES.get(word.strip().upper(), word.strip().capitalize())


def read_wheels(cities):
    text = cities if isinstance(cities, str) else " ".join(cities)
    named = [read_city(word) for word in text.replace(",", " ").split()]
    return [city for city in CITIES if city in named or "Tutte" in named]


def read_bets(bets):
    amounts = {SYNONYMS.get(word.strip().lower(), word.strip().lower()): amount for word, amount in bets.items()}
    return {kind: read_cents(amounts[kind]) for kind in SIZES if kind in amounts}


def read_line(line):
    numbers, cities, bets = re.fullmatch(r"(?is)(.*?)\son\s(.*?):(.*?)\.?", line.strip()).groups()
    return {"numbers": numbers, "cities": cities, "bets": dict(bet.split(None, 1) for bet in bets.split("+"))}


class Bill:
    """All amounts are in cents."""

    def __init__(self, entry):
        entry = read_line(entry) if isinstance(entry, str) else entry
        self.numbers = read_numbers(entry["numbers"])
        self.wheels = read_wheels(entry["cities"])
        self.bets = read_bets(entry["bets"])
        self.bet = sum(self.bets.values())
        self.wins = []
        self.capped = False
        self.gross = self.net = 0

    def prize(self, kind, combinations):
        """What one bet wins on one wheel, in parts of a cent."""
        stake = self.bets[kind]
        per_euro = round(MULTIPLIERS[kind] * PARTS) // comb(len(self.numbers), SIZES[kind])
        return stake * per_euro * combinations // len(self.wheels)

    def play_wheel(self, city, drawn):
        hits = [number for number in self.numbers if number in drawn]
        prizes = 0
        for kind in self.bets:
            combinations = comb(len(hits), SIZES[kind])
            if combinations:
                prizes += self.prize(kind, combinations)
                self.wins.append({"city": city, "type": kind, "numbers": hits, "combinations": combinations})
        return prizes

    def settle(self, extraction, rules):
        parts = 0
        for city in self.wheels:
            parts += self.play_wheel(city, extraction[city])
        won = parts // PARTS
        self.gross = min(won, read_cents(rules["maxWin"]))
        self.capped = self.gross < won
        tax_percent = int(float(rules["taxPercent"])) if self.gross > read_cents(rules["taxFreeUpTo"]) else 0
        self.net = self.gross * (100 - tax_percent) // 100


def euros(cents):
    return f"{cents // 100}.{cents % 100:02}"


def spaced(numbers):
    return " ".join(map(str, numbers))


def as_events(bills, extraction):
    events = [f"{city} draws {spaced(numbers)}." for city, numbers in extraction.items()]
    for number, bill in enumerate(bills, 1):
        events.append(f"Bill {number} plays {spaced(bill.numbers)}.")
        for win in bill.wins:
            events.append(f"Bill {number} wins {win['combinations']} x {win['type']} on {win['city']} "
                          f"with {spaced(win['numbers'])}.")
        if bill.capped:
            events.append(f"Bill {number} is capped at {euros(bill.gross)}.")
        if bill.net < bill.gross:
            events.append(f"Bill {number} pays {euros(bill.gross - bill.net)} in tax.")
    return events


def totals(bills):
    return sum(bill.bet for bill in bills), sum(bill.gross for bill in bills), sum(bill.net for bill in bills)


def line(label, bet, gross, net):
    return f"{label}: bet {euros(bet)}, gross {euros(gross)}, net {euros(net)}"


def as_lines(bills):
    lines = [line(f"Bill {number}", bill.bet, bill.gross, bill.net) for number, bill in enumerate(bills, 1)]
    return lines + [line("Total", *totals(bills))]


def as_data(bills, extraction):
    def amounts(some):
        return dict(zip(("betCents", "grossCents", "netCents"), totals(some)))
    return {"bills": [{"numbers": bill.numbers, "cities": bill.wheels, **amounts([bill]), "wins": bill.wins}
                      for bill in bills],
            "extraction": extraction, **amounts(bills)}


def solve(case, options=()):
    """Returns what the program prints for a case."""
    rules = DEFAULTS | case.get("rules", {})
    rows = {read_city(word): numbers for word, numbers in case["extraction"].items()}
    extraction = {city: read_numbers(rows[city]) for city in CITIES if city in rows}
    bills = [Bill(entry) for entry in case["bills"] if not isinstance(entry, str) or entry.strip()]
    for bill in bills:
        bill.settle(extraction, rules)
    if "--json" in options:
        return json.dumps(as_data(bills, extraction), separators=(",", ":")) + "\n"
    events = as_events(bills, extraction) if "--trace" in options else []
    return "\n".join(events + as_lines(bills)) + "\n"


if __name__ == "__main__":
    sys.stdout.write(solve(json.loads(sys.stdin.buffer.read()), sys.argv[1:]))
