"""Edits to solutions/lotto.py."""
LISTED = {
    "truncated-table": {"        return stake *":
                        "        per_euro -= per_euro % (PARTS // 100)\n        return stake *"},
    "one-combination-paid": {"self.prize(kind, combinations)": "self.prize(kind, 1)"},
    "one-wheel-paid": {"extraction[city])\n":
                       "extraction[city])\n            if self.wins:\n                break\n"},
    "not-divided-by-wheels": {" // len(self.wheels)": ""},
    "tax-above-500-only": {'"taxFreeUpTo": 0': '"taxFreeUpTo": 500'},
    "no-tax": {"self.gross * (100 - tax_percent) // 100": "self.gross"},
    "taxed-twice": {"(100 - tax_percent) // 100":
                    "(100 - tax_percent) // 100\n        self.net = self.net * (100 - tax_percent) // 100"},
    "stake-ignored": {"stake = self.bets[kind]": "stake = 100"},
    "divided-by-count": {"comb(len(self.numbers), SIZES[kind])": "len(self.numbers)"},
    "exact-hits-only": {"if combinations:": "if len(hits) == SIZES[kind]:"},
    "whole-euro-rounding": {"return prizes": "return round(prizes / (100 * PARTS)) * 100 * PARTS"},
    "no-cap": {'min(won, read_cents(rules["maxWin"]))': "won"},
}

EXCLUSIVE = [
    {"one-combination-paid", "exact-hits-only"},
    {"no-tax", "taxed-twice"},
]

UNLISTED = {
    "bet-times-wheels": {"sum(self.bets.values())": "sum(self.bets.values()) * len(self.wheels)"},
    "ambata-pays-11": {'"ambata": 11.23': '"ambata": 11'},
    "terno-pays-4250": {'"terno": 4500': '"terno": 4250'},
    "highest-type-only": {"for kind in self.bets:":
                          "for kind in [kind for kind in self.bets if SIZES[kind] <= len(hits)][-1:]:"},
    "repeated-wheel-counts-twice": {'return [city for city in CITIES if city in named or "Tutte" in named]':
                                    'return CITIES if "Tutte" in named else sorted(named)'},
    "fifth-number-missed": {"if number in drawn]": "if number in drawn[:4]]"},
    "stake-returned-with-win": {"won = parts // PARTS": "won = parts // PARTS + (self.bet if parts else 0)"},
    "gross-rounded-to-nearest": {"won = parts // PARTS": "won = round(parts / PARTS)"},
}

WORDINGS = {
    "italian": {'f"{cents // 100}.{cents % 100:02}"':
                'f"€ {cents // 100:,}".replace(",", ".") + f",{cents % 100:02}"'},
    "prompts-and-log": {'as_events(bills, extraction) if "--trace" in options else []':
                        '["How many bills? Drawing..."] + as_events(bills, extraction)'},
    "floats": {"{label}: bet {euros(bet)}, gross {euros(gross)}, net {euros(net)}":
               "{label} -> bet: {bet / 100} | gross: {gross / 100} | net: {net / 100}"},
}
