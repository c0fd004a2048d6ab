/* Runs tests with JUnit 5's Jupiter, on its platform's launcher. */
package judge.tests;

import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

final class JudgeJUnit5 extends JudgeTests implements TestExecutionListener {
    private static List<Annotation> annotationsOf(MethodSource source) {
        try {
            for (Method method : Class.forName(source.getClassName()).getDeclaredMethods())
                if (method.getName().equals(source.getMethodName()))
                    return Arrays.asList(method.getAnnotations());
        } catch (ClassNotFoundException | LinkageError problem) {
            fault(outcomeOf(problem));
        }
        return new ArrayList<>();
    }

    /* [class:SumTest]/[test-template:adds(int)]/[test-template-invocation:#2] is adds[2] of SumTest. */
    private static void report(TestIdentifier test, Map<String, Object> fields) {
        String owner = "", name = "";
        for (UniqueId.Segment part : UniqueId.parse(test.getUniqueId()).getSegments()) {
            String value = part.getValue();
            if (part.getType().equals("class"))
                owner = value;
            else if (part.getType().equals("nested-class"))
                owner += "$" + value;
            else if (value.startsWith("#"))
                name += "[" + value.substring(1) + "]";
            else if (value.contains("("))
                name = value.substring(0, value.indexOf('('));
        }
        if (!test.getDisplayName().startsWith(name + "("))
            fields.put("description", test.getDisplayName());
        Object source = test.getSource().orElse(null);
        result(test.getUniqueId(), owner, name,
               source instanceof MethodSource ? annotationsOf((MethodSource) source) : new ArrayList<>(), fields);
    }

    @Override
    public void testPlanExecutionStarted(TestPlan plan) {
        loaded();
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        if (test.isTest())
            start(test.getUniqueId());
    }

    @Override
    public void executionSkipped(TestIdentifier test, String reason) {
        if (!test.isTest())
            return;
        start(test.getUniqueId());
        report(test, outcome("skipped", reason));
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult ending) {
        Throwable error = ending.getThrowable().orElse(null);
        boolean isSkipped = ending.getStatus() == TestExecutionResult.Status.ABORTED;
        Map<String, Object> fields = error == null ? outcome("passed", "")
                                     : isSkipped   ? outcome("skipped", error.getMessage())
                                                   : outcomeOf(error);
        if (test.isTest())
            report(test, fields);
        else if (error != null)
            fault(fields);
    }

    /* Nothing registers itself, so that nothing on the class path can change what is run. */
    @Override
    void run(List<Class<?>> classes) {
        List<DiscoverySelector> selectors = new ArrayList<>();
        for (String id : wanted)
            if (id.startsWith("[engine:"))
                selectors.add(DiscoverySelectors.selectUniqueId(id));
        for (Class<?> type : classes)
            if (wanted.isEmpty())
                selectors.add(DiscoverySelectors.selectClass(type));
        LauncherFactory
            .create(LauncherConfig.builder()
                        .enableTestEngineAutoRegistration(false)
                        .enableTestExecutionListenerAutoRegistration(false)
                        .addTestEngines(new JupiterTestEngine())
                        .build())
            .execute(LauncherDiscoveryRequestBuilder.request().selectors(selectors).build(), this);
    }
}
