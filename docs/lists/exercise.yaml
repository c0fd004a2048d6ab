# Every key is optional, and paths are relative to this file. After a change, run: judge check .

solution: solution.py    # in any of the five languages; `judge check . --update` writes its answers into the cases
submit: [lists.py]       # the files that are asked for. Lists.java or lists.js would do as well.
valid-calls: any         # a student may be shown any call that the solution answers; or name a file that says which

# prelude: helpers.py    # Python or JavaScript that runs before the student's code
# header: lists.h        # the prototypes, which C and C++ need

# A case belongs to the first group that matches it. Those of secret.calls are hidden from students.
groups:
  - {name: remove_extras, cases: ['sample/keeps-order', 'sample/empty', 'secret/extras-*'], points: 10}
  - {name: Jar, cases: '*', points: 10, hint: 'What is left after a withdrawal that fails?'}

# For each wrong solution in mistakes/, the sentence for a student whose program behaves like it.
mistakes:
  sorts: The values must keep the order in which they first appear.
