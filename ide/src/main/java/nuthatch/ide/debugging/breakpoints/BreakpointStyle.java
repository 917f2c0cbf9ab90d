package nuthatch.ide.debugging.breakpoints;

import nuthatch.icons.Icon;
import nuthatch.ide.shell.layout.Stylesheets;

/** How a breakpoint shows, in the gutter and in the list alike. */
record BreakpointStyle(Icon icon, String remark) {
    static final String STYLESHEET = Stylesheets.of(BreakpointStyle.class, "breakpoints.css");

    static BreakpointStyle of(StopPoint point, Breakpoints breakpoints) {
        String rule = point.rule().summary();
        String doubt = breakpoints.unbound().get().get(point);
        if (!point.rule().enabled()) {
            return new BreakpointStyle(Icon.BREAKPOINT_DISABLED, rule);
        } else if (doubt != null) {
            return new BreakpointStyle(
                    Icon.BREAKPOINT_UNBOUND, (rule.isEmpty() ? "" : rule + "; ") + "not bound: " + doubt);
        }
        return new BreakpointStyle(iconOf(point), rule);
    }

    private static Icon iconOf(StopPoint point) {
        if (point.rule().logs()) {
            return Icon.BREAKPOINT_LOG;
        } else if (point instanceof Breakpoint) {
            return point.rule().isConditional() ? Icon.BREAKPOINT_CONDITIONAL : Icon.BREAKPOINT;
        }
        return point instanceof StopPoint.OnCall ? Icon.BREAKPOINT_FUNCTION : Icon.BREAKPOINT_DATA;
    }
}
