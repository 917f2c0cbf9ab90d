package nuthatch.ide.debugging.tests.report;

import static java.util.stream.Collectors.groupingBy;

import java.io.StringWriter;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import nuthatch.debugger.testing.Printable;
import nuthatch.debugger.testing.TestFailure;
import nuthatch.debugger.testing.TestResult;

/** Results in the format that build servers read, with a suite for each folder. */
public final class JUnitXml {
    private final XMLStreamWriter xml;

    private JUnitXml(XMLStreamWriter xml) {
        this.xml = xml;
    }

    /** Save it as UTF-8. */
    public static String of(List<TestResult> results) {
        var text = new StringWriter();
        try {
            new JUnitXml(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text)).write(results);
        } catch (XMLStreamException impossible) {
            throw new AssertionError("A string can always be written to", impossible);
        }
        return text + "\n";
    }

    private void write(List<TestResult> results) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        start("testsuites", 0);
        writeTotals("nuthatch", results);
        Map<String, List<TestResult>> suites =
                results.stream().collect(groupingBy(JUnitXml::folderOf, TreeMap::new, Collectors.toList()));
        for (Map.Entry<String, List<TestResult>> suite : suites.entrySet()) {
            start("testsuite", 1);
            writeTotals(suite.getKey(), suite.getValue());
            for (TestResult result : suite.getValue()) {
                writeCase(result);
            }
            end(1);
        }
        end(0);
        xml.close();
    }

    private void writeTotals(String name, List<TestResult> results) throws XMLStreamException {
        List<String> failures = results.stream()
                .map(TestResult::failure)
                .filter(Objects::nonNull)
                .map(JUnitXml::elementOf)
                .toList();
        xml.writeAttribute("name", name);
        xml.writeAttribute("tests", Integer.toString(results.size()));
        xml.writeAttribute("failures", Integer.toString(Collections.frequency(failures, "failure")));
        xml.writeAttribute("errors", Integer.toString(Collections.frequency(failures, "error")));
        xml.writeAttribute(
                "time",
                TestReport.seconds(results.stream().map(TestResult::time).reduce(Duration.ZERO, Duration::plus)));
    }

    private void writeCase(TestResult result) throws XMLStreamException {
        start("testcase", 2);
        xml.writeAttribute(
                "name", Printable.line(String.valueOf(result.test().script().getFileName())));
        xml.writeAttribute("classname", folderOf(result));
        xml.writeAttribute("file", Printable.line(result.test().name()));
        xml.writeAttribute("time", TestReport.seconds(result.time()));
        TestFailure failure = result.failure();
        if (failure != null) {
            start(elementOf(failure), 3);
            xml.writeAttribute("message", failure.message());
            xml.writeAttribute("type", failure.kind().name().toLowerCase(Locale.ROOT));
            xml.writeCharacters(TestReport.asText(result));
            xml.writeEndElement();
        }
        if (!result.output().isEmpty()) {
            start("system-out", 3);
            xml.writeCharacters(result.output());
            xml.writeEndElement();
        }
        end(2);
    }

    private void start(String element, int depth) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeStartElement(element);
    }

    private void end(int depth) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeEndElement();
    }

    private static String elementOf(TestFailure failure) {
        return switch (failure.kind()) {
            case OUTPUT, STATUS -> "failure";
            case LIMIT, ERROR -> "error";
        };
    }

    private static String folderOf(TestResult result) {
        String name = result.test().name();
        return name.lastIndexOf('/') > 0 ? Printable.line(name.substring(0, name.lastIndexOf('/'))) : ".";
    }
}
