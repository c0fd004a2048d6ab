solution: solution.py
submit: [tally.py]
tests: [test_tally.py]
