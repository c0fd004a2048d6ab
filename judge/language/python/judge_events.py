"""Reports tests to the judge, as test_reports/events.h describes, whichever framework runs them."""
import json
import linecache
import os
import sys
import traceback

REPLY, TEST_MARK, MAX_TEXT = os.dup(3), b"\x1e", 2000
HOME, OUTPUT = os.getcwd() + "/", os.dup(1)
os.close(3)


def tidy(text):
    return text[:MAX_TEXT].replace(HOME, "").replace("\0", "\\0").encode(errors="backslashreplace").decode()


def send(event, **fields):
    fields = {key: tidy(value) if isinstance(value, str) and key != "id" else value
              for key, value in fields.items() if value is not None}
    line = (json.dumps({"event": event, **fields}) + "\n").encode()
    while line:
        line = line[os.write(REPLY, line):]


def flush():
    for stream in sys.stdout, sys.__stdout__:
        try:
            stream.flush()
        except Exception:
            pass


def words_of(error, is_placed=False):
    """A syntax error's own words end in its place, which need not be said twice."""
    try:
        return str(error.msg if is_placed and isinstance(error, SyntaxError) else error).strip()
    except Exception:
        return ""


def on_one_line(test_id):
    return test_id.replace("\n", " ").replace("\r", " ")


def first_line(text):
    return (text or "").strip().partition("\n")[0].strip() or None


class Session:
    def __init__(self, path, asked, wanted):
        self.path, self.asked, self.wanted, self.folders = path, asked, set(wanted), []
        self.has_loaded = False

    def wants(self, test_id):
        return not self.wanted or on_one_line(test_id) in self.wanted

    def is_students(self, file):
        """The instructor's files were copied in just now, and a submission's all have one old date."""
        try:
            return os.path.realpath(file).startswith(HOME) and os.stat(file).st_mtime < 1e9
        except (OSError, ValueError):
            return False

    def describe(self, error, is_assertion):
        """The fields of a result for an exception. An assertion's message needs no type before it."""
        frames = [(frame.f_code.co_filename, line, frame.f_code.co_name)
                  for frame, line in traceback.walk_tb(error.__traceback__)]
        if isinstance(error, SyntaxError) and error.filename and error.lineno:
            frames.append((error.filename, error.lineno, "<module>"))
        own = next((frame for frame in reversed(frames) if self.is_students(frame[0])), None)
        words, kind = words_of(error, own), type(error).__name__
        message = words if is_assertion and words and not own else kind + (": " + words if words else "")
        fields = {"status": "failed" if is_assertion and not own else "erred", "message": message}
        if own:
            file, line, function = own
            fields.update(place="%s, line %s" % (os.path.relpath(file, HOME), line),
                          source=linecache.getline(file, line or 0).strip() or None)
            # An error in a test's own callback is not the student's code's, though that was called on the way.
            if not any(os.path.realpath(frame[0]).startswith(HOME) for frame in frames[-1:] if frame != own):
                fields["trace"] = 'Traceback (most recent call last):\n  File "%s", line %s, in %s\n%s' % (
                    file, line, function, first_line(message))
        return fields

    def ready(self):
        """From here on the student's files can be imported."""
        sys.path[:0] = self.folders
        send("ready")

    def loaded(self):
        self.has_loaded = True
        send("loaded")

    def start(self, test_id):
        flush()
        os.write(OUTPUT, TEST_MARK)
        send("start", id=on_one_line(test_id))

    def result(self, test_id, owner, name, description, function, outcome):
        """`function` may have the marks that Gradescope's decorators leave."""
        def mark(name):
            return getattr(function, "__%s__" % name, None)

        if outcome["status"] != "passed" and mark("hide_errors"):
            outcome = {"status": outcome["status"], "message": str(mark("hide_errors"))}
        if mark("leaderboard_column"):
            outcome = {"status": "skipped", "message": "it is for a leaderboard"}
        flush()
        send("result", id=on_one_line(test_id), owner=owner, name=name, description=first_line(description),
             weight=mark("weight"), score=mark("score"), hidden=mark("visibility") not in (None, "visible"),
             **outcome)

    def fault(self, outcome):
        send("fault", **outcome)

    def end(self):
        """Without waiting for any thread that the student's code has left."""
        flush()
        if self.has_loaded:
            send("end")
        os._exit(0)
