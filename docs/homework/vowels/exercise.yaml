solution: solution.py
submit: [vowels.py]
valid-calls: any
