/**
 * Scripting a Java program. Start at {@link nuthatch.vm.embed.ScriptVm}; {@link nuthatch.vm.api} lies underneath.
 *
 * <dl>
 *   <dt>What a host uses
 *   <dd>A {@code ScriptVm} runs text and modules, which a {@code ModuleLoader} gives as {@code ModuleSource}s. Scripts
 *       call a {@code Callback} or what is {@code Exposed}. The host calls a {@code ScriptFunction} and holds a
 *       {@code ScriptObject}. Whatever fails is a {@code QuirrelException}.
 *   <dt>Calls
 *   <dd>{@code Boundary} begins and ends each call into the VM, with its budget, and {@code Failures} turns errors into
 *       exceptions and back. {@code Scripts} compiles and loads, with a {@code LoaderResolver}. {@code Pump} runs async
 *       tasks and frames. {@code HostWorld} is all that the libraries can reach.
 *   <dt>Values
 *   <dd>{@code JavaToScript} and {@code ScriptToJava} convert them, by what {@code JavaType} knows of a type.
 *       {@code Pins} keeps alive what the host holds, and an {@code InterfaceProxy} lets a script implement an interface.
 *   <dt>Bound classes
 *   <dd>{@code ExposedClass} reads the annotations, and {@code ClassBinder} makes a script's class of them, with a
 *       {@code JavaMethod} for each method. An instance holds a {@code BoundObject}. {@code StubWriter} describes them
 *       for the editor, each in a {@code StubScript}.
 *   <dt>{@code javax.script}
 *   <dd>{@code QuirrelEngineFactory} makes a {@code QuirrelEngine}, whose root table is a {@code ContextScope}.
 *       {@code TopLevelExports} puts a text's declarations there.
 * </dl>
 */
@NullMarked
package nuthatch.vm.embed;

import org.jspecify.annotations.NullMarked;
