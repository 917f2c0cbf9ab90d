package nuthatch.vm.dagor.system;

import java.util.List;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.dagor.binding.Sqrat;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Table;
import nuthatch.vm.stdlib.Builtin;
import nuthatch.vm.stdlib.World;

/** The module {@code platform}. It describes the computer that Nuthatch runs on, which is never a console. */
public final class PlatformModule {
    /** A console's constant, whose value is its place in the list, and its revision. */
    private record Console(String name, String revision) {}

    private static final List<Console> CONSOLES = List.of(
            new Console("UNKNOWN", ""),
            new Console("PS4", ""),
            new Console("PS4_PRO", "PRO"),
            new Console("XBOXONE", ""),
            new Console("XBOXONE_S", "S"),
            new Console("XBOXONE_X", "X"),
            new Console("XBOX_LOCKHART", "LOCKHART"),
            new Console("XBOX_ANACONDA", "ANACONDA"),
            new Console("PS5", ""),
            new Console("PS5_PRO", "PRO"),
            new Console("NINTENDO_SWITCH", ""));

    private PlatformModule() {}

    public static Object exports(Fiber fiber, Host host) {
        Table exports = Builtin.table(fiber.vm().heap(), functions(host.world()));
        CONSOLES.forEach(console -> exports.put(console.name, (long) CONSOLES.indexOf(console)));
        return exports;
    }

    private static List<Builtin> functions(World world) {
        return List.of(
                Sqrat.function(
                        "get_platform_string_id(): string",
                        "Gives \"win64\", \"macosx\" or \"linux64\".",
                        call -> call.returns(world.query(() -> bySystem("win64", "macosx", "linux64")))),
                Sqrat.function(
                        "get_host_platform(): string",
                        "Gives \"windows\", \"macOS\" or \"linux\".",
                        call -> call.returns(world.query(() -> bySystem("windows", "macOS", "linux")))),
                Sqrat.function(
                        "get_host_arch(): string",
                        "Gives \"x86_64\" or \"arm64\".",
                        call -> call.returns(world.query(
                                () -> "aarch64".equals(System.getProperty("os.arch")) ? "arm64" : "x86_64"))),
                new Builtin(
                        "get_locale_lang(): string",
                        "Gives the player's language. Here it is \"en\", as the engine gives on Linux.",
                        call -> call.returns("en")),
                new Builtin(
                        "get_locale_country(): string",
                        "Gives the player's country. Here it is \"__\", as the engine gives on Linux.",
                        call -> call.returns("__")),
                Sqrat.function(
                        "get_default_lang(): string",
                        "Gives the language that a game starts in, which here is \"English\".",
                        call -> call.returns("English")),
                Sqrat.function(
                        "get_console_model(): int",
                        "Gives the constant of the console that a game runs on, which here is UNKNOWN.",
                        call -> call.returnsInteger(0)),
                Sqrat.function(
                        "get_console_model_revision(model: int): string",
                        "Gives what tells a console from the first of its family, such as \"PRO\".",
                        call -> {
                            int model = (int) call.integer(2);
                            return call.returns(
                                    model < 0 || model >= CONSOLES.size() ? "" : CONSOLES.get(model).revision);
                        }),
                Sqrat.function(
                        "is_gdk_used(): bool",
                        "Tells whether a game is built with Microsoft's GDK, which here it is not.",
                        call -> call.returns(false)));
    }

    private static String bySystem(String windows, String mac, String linux) {
        String system = System.getProperty("os.name", "");
        return system.startsWith("Windows") ? windows : system.startsWith("Mac") ? mac : linux;
    }
}
