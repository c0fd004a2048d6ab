# Paths are relative to this file. After a change, run: judge check .

solution: solution.py    # the tests are listed by a run on it, and it must pass them
submit: [stack.py]       # the files that the tests import
tests: [tests/]          # for unittest, pytest, doctest or JUnit; those in a folder named secret are hidden

# test-command: make check    # for any other framework, which must report in TAP or JUnit XML

# A test is named by its file, without the ending, and then by itself.
groups:
  - {name: basics, cases: 'tests/test_basics/*', points: 7}
  - {name: the rest, cases: 'tests/secret/*', points: 3}

# For each wrong solution in mistakes/, the sentence for a student whose code fails the tests as it does.
mistakes:
  first-out: A stack gives back the item that was pushed last, and not the first.
