solution: solution.py
submit: [coins.py]
input-pattern: '\d{1,3}\n'
