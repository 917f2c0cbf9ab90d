package nuthatch.vm.dagor.binding;

import java.util.List;
import nuthatch.vm.project.Config;
import nuthatch.vm.stdlib.World;

/**
 * What the engine's modules know of the program that runs them.
 *
 * @param commandLine the interpreter, the script and its arguments, as byte strings
 */
public record Host(World world, Config config, List<String> commandLine) {}
