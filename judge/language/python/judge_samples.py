"""Reports where a program is, every few milliseconds. It is loaded as sitecustomize. interface/flavour.h has the
format."""
import os
import signal

SAMPLE_SECONDS, MOST_FRAMES = 0.004, 60


def take_sample(_, frame):
    lines = []
    while frame and len(lines) < MOST_FRAMES:
        lines.append("@judge\t%d\t%d\t%s\t\n" % (len(lines), frame.f_lineno or 0, frame.f_code.co_filename))
        frame = frame.f_back
    os.write(ERRORS, os.fsencode("\n@judge sample\n" + "".join(lines)))
    signal.setitimer(signal.ITIMER_PROF, SAMPLE_SECONDS)


# A test framework may put a file in the place of standard error.
ERRORS = os.dup(2)
signal.signal(signal.SIGPROF, take_sample)
signal.setitimer(signal.ITIMER_PROF, SAMPLE_SECONDS)
