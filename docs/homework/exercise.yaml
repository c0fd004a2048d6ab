# Each problem is an exercise in a folder of its own, with its own `submit`. After a change, run: judge check .

problems:
  - {exercise: coins, points: 10}    # a program that reads and prints
  - {exercise: vowels, points: 5}    # a function
  - {exercise: tally, points: 10}    # a class, with unit tests

# late-penalty: 10    # percent for each started day, once for the whole
