package nuthatch.debugger.session;

/**
 * Names an optional part of a {@link Session}.
 *
 * @param type the interface through which it is used
 * @param description what the user would call it
 */
public record Capability<T>(Class<T> type, String description) {
    public static final Capability<ReverseExecution> HISTORY = new Capability<>(ReverseExecution.class, "going back");
    public static final Capability<HistoryScans> SCANS = new Capability<>(HistoryScans.class, "replaying the past");
    public static final Capability<StackSlots> STACK_SLOTS = new Capability<>(StackSlots.class, "showing the VM stack");
    public static final Capability<Disassembly> DISASSEMBLY = new Capability<>(Disassembly.class, "showing bytecode");
    public static final Capability<ExpressionSteps> EXPRESSION_STEPS =
            new Capability<>(ExpressionSteps.class, "stopping inside a line");
    public static final Capability<DataBreakpoints> DATA_BREAKPOINTS =
            new Capability<>(DataBreakpoints.class, "data breakpoints");
    public static final Capability<GameFrames> GAME_FRAMES = new Capability<>(GameFrames.class, "stepping by frames");
    public static final Capability<ScriptInput> INPUT = new Capability<>(ScriptInput.class, "typed input");
    public static final Capability<LineTrail> TRAIL = new Capability<>(LineTrail.class, "a trail of lines");
    public static final Capability<Repl> REPL = new Capability<>(Repl.class, "evaluating between runs");
    public static final Capability<CodeEditing> CODE_EDITING = new Capability<>(CodeEditing.class, "changing its code");
}
