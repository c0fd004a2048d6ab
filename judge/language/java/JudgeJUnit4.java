/* Runs tests with JUnit 4, which also takes those of JUnit 3. */
package judge.tests;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Map;
import org.junit.runner.Description;
import org.junit.runner.JUnitCore;
import org.junit.runner.Request;
import org.junit.runner.RunWith;
import org.junit.runner.Runner;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.manipulation.NoTestsRemainException;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;

final class JudgeJUnit4 extends JudgeTests {
    private static String idOf(Description test) {
        return test.getDisplayName().replace('\n', ' ').replace('\r', ' ');
    }

    /* A class that cannot be run is reported as a test of this name. */
    private static boolean isTest(Description test) {
        return test.isTest() && test.getMethodName() != null && !test.getMethodName().equals("initializationError");
    }

    private static final class Wanted extends Filter {
        @Override
        public boolean shouldRun(Description test) {
            return wanted.contains(idOf(test)) || test.getChildren().stream().anyMatch(this::shouldRun);
        }

        @Override
        public String describe() {
            return "wanted";
        }
    }

    /* A test has the first outcome that is no pass. What goes wrong outside any test is a fault. */
    private static final class Reporter extends RunListener {
        private Map<String, Object> first;

        private void note(Description test, Map<String, Object> fields) {
            if (!isTest(test))
                fault(fields);
            else if (first == null)
                first = fields;
        }

        @Override
        public void testStarted(Description test) {
            first = null;
            if (isTest(test))
                start(idOf(test));
        }

        @Override
        public void testFailure(Failure failure) {
            note(failure.getDescription(), outcomeOf(failure.getException()));
        }

        @Override
        public void testAssumptionFailure(Failure failure) {
            note(failure.getDescription(), outcome("skipped", failure.getMessage()));
        }

        @Override
        public void testIgnored(Description test) {
            testStarted(test);
            note(test, outcome("skipped", "it is ignored"));
            testFinished(test);
        }

        @Override
        public void testFinished(Description test) {
            if (isTest(test))
                result(idOf(test), test.getClassName(), test.getMethodName(), test.getAnnotations(),
                       first == null ? outcome("passed", "") : first);
        }
    }

    private static boolean hasTests(Class<?> type) {
        for (Class<?> outer = type.getEnclosingClass(); outer != null; outer = outer.getEnclosingClass())
            if (outer.isAnnotationPresent(RunWith.class))
                return false;
        boolean found = type.isAnnotationPresent(RunWith.class) || junit.framework.TestCase.class.isAssignableFrom(type);
        for (Class<?> owner = type; owner != null && !found; owner = owner.getSuperclass())
            for (Method method : owner.getDeclaredMethods())
                found |= method.isAnnotationPresent(org.junit.Test.class);
        return found && !Modifier.isAbstract(type.getModifiers()) && !type.isAnonymousClass();
    }

    @Override
    void run(List<Class<?>> classes) {
        for (Class<?> type : classes) {
            if (!hasTests(type))
                continue;
            Runner runner = Request.aClass(type).getRunner();
            JUnitCore core = new JUnitCore();
            core.addListener(new Reporter());
            loaded();
            try {
                if (!wanted.isEmpty())
                    new Wanted().apply(runner);
                core.run(runner);
            } catch (NoTestsRemainException none) {
                continue;
            }
        }
    }
}
