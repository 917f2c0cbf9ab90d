package nuthatch.debugger.lab.catalogue;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import nuthatch.debugger.lab.syntax.CppParser;
import nuthatch.debugger.lab.syntax.CppStatement;
import nuthatch.debugger.lab.syntax.DataType;
import nuthatch.debugger.lab.syntax.TypeTable;
import nuthatch.vm.Quirrel;
import nuthatch.vm.StandardLibrary;
import nuthatch.vm.api.CFunction;
import nuthatch.vm.api.CType;
import nuthatch.vm.api.HostVm;
import nuthatch.vm.api.ObjectHandle;
import org.jspecify.annotations.Nullable;

/** All that a host program can name without declaring it. It never changes. */
public final class Catalogue {
    public static final String MAIN_HEADER = "squirrel.h";

    private static final List<Class<?>> API =
            List.of(Quirrel.class, HostVm.class, ObjectHandle.class, StandardLibrary.class);

    private static final String C_TYPES = """
        typedef unsigned long size_t; typedef long intptr_t; typedef unsigned long uintptr_t;
        typedef long int64_t; typedef unsigned long uint64_t; typedef int int32_t; typedef unsigned uint32_t;
        typedef short int16_t; typedef unsigned short uint16_t; typedef signed char int8_t;
        typedef unsigned char uint8_t; struct FILE;""";

    private static final String QUIRREL_TYPES = """
        typedef long SQInteger; typedef unsigned long SQUnsignedInteger; typedef unsigned long SQHash;
        typedef float SQFloat; typedef unsigned long SQBool; typedef long SQRESULT; typedef void *SQUserPointer;
        typedef struct SQVM *HSQUIRRELVM; typedef HSQOBJECT SQObject;
        typedef int SQInt32; typedef unsigned SQUnsignedInteger32;""";

    public static final DataType OBJECT_HANDLE = new DataType.Opaque("HSQOBJECT", 16);
    private static final DataType ARGUMENT_LIST = new DataType.Opaque("va_list", 24);

    private static final Catalogue STANDARD = new Catalogue();

    private final Map<String, String> typeHeaders = new HashMap<>();
    private final Map<Class<?>, String> declarations = new LinkedHashMap<>();
    private final Map<String, ApiFunction> functions = new TreeMap<>();
    private final Map<String, CLibrary> library = new HashMap<>();
    private final TypeTable types;

    private Catalogue() {
        List<Method> methods = API.stream()
                .flatMap(type -> Arrays.stream(type.getMethods()))
                .filter(method -> method.isAnnotationPresent(CFunction.class))
                .toList();
        methods.forEach(method -> collectDeclarations(method.getGenericReturnType(), method.getParameterTypes()));
        TypeTable known = CppParser.parse(C_TYPES, new TypeTable()).types();
        known.define(ARGUMENT_LIST.toString(), ARGUMENT_LIST);
        known.define(DataType.Opaque.STRING.toString(), DataType.Opaque.STRING);
        known.names().forEach(name -> typeHeaders.put(name, headerOfCType(name)));
        for (DataType type : List.of(
                OBJECT_HANDLE, new DataType.Opaque("HSQMEMBERHANDLE", 16), Constants.OBJECT_TYPE, Constants.SEVERITY)) {
            known.define(type.toString(), type);
        }
        types = CppParser.parse(QUIRREL_TYPES + String.join("\n", declarations.values()), known)
                .types();
        types.names().forEach(name -> typeHeaders.putIfAbsent(name, MAIN_HEADER));
        for (Method method : methods) {
            ApiFunction function = new ApiFunction(method, method.getAnnotation(CFunction.class), types);
            functions.put(function.name(), function);
        }
        for (CLibrary function : CLibrary.values()) {
            library.put(function.cName(), function);
        }
    }

    public static Catalogue standard() {
        return STANDARD;
    }

    private static String headerOfCType(String name) {
        return switch (name) {
            case "size_t", "FILE" -> "stdio.h";
            case "va_list" -> "stdarg.h";
            case "std::string" -> "string";
            default -> "stdint.h";
        };
    }

    /** Finds the callbacks and structs that a signature uses; each comes after those that it uses itself. */
    private void collectDeclarations(java.lang.reflect.Type result, Class<?>... parameters) {
        List<Object> used = new ArrayList<>(List.of(parameters));
        used.add(result instanceof ParameterizedType optional ? optional.getActualTypeArguments()[0] : result);
        for (Object candidate : used) {
            if (candidate instanceof Class<?> type && type.isAnnotationPresent(CType.class)) {
                if (type.isInterface()) {
                    collectDeclarations(void.class, callbackMethod(type).getParameterTypes());
                }
                declarations.put(type, type.getAnnotation(CType.class).value());
            }
        }
    }

    /** The method of the interface that stands for a type of callback. */
    public Optional<Method> callbackOf(DataType.Function type) {
        DataType pointer = new DataType.Pointer(type, false);
        return declarations.keySet().stream()
                .filter(known -> known.isInterface() && pointer.equals(types.find(nameOf(known))))
                .findFirst()
                .map(Catalogue::callbackMethod);
    }

    /** The C name of an interface or a record of the Java API. */
    public String nameOf(Class<?> type) {
        return declaredBy(Objects.requireNonNull(declarations.get(type)));
    }

    private static String declaredBy(String declaration) {
        return declaration.replaceFirst("^(?:struct |.*?\\(\\*|.*[ *])(\\w+).*", "$1");
    }

    private static Method callbackMethod(Class<?> callback) {
        return Arrays.stream(callback.getMethods())
                .filter(method -> Modifier.isAbstract(method.getModifiers()))
                .findFirst()
                .orElseThrow();
    }

    /** How the headers declare a type; just its name if they do not show that. */
    public String declarationOf(String type) {
        return Stream.concat(declarations.values().stream(), Stream.of((C_TYPES + QUIRREL_TYPES).split("(?<=;)\\s*")))
                .filter(declaration -> declaredBy(declaration).equals(type))
                .findFirst()
                .orElse(type);
    }

    public DataType vmType() {
        return Objects.requireNonNull(types.find("HSQUIRRELVM"));
    }

    public TypeTable types() {
        return types.copy();
    }

    /** The header that defines a type, if it is not the program's own. */
    public @Nullable String headerOfType(String name) {
        return typeHeaders.get(name);
    }

    /** By name. */
    public Collection<ApiFunction> functions() {
        return Collections.unmodifiableCollection(functions.values());
    }

    public @Nullable ApiFunction function(String name) {
        return functions.get(name);
    }

    public @Nullable CLibrary libraryFunction(String name) {
        return library.get(name);
    }

    public DataType.Function typeOf(CLibrary function) {
        CppStatement.Declare prototype = (CppStatement.Declare)
                CppParser.parse(function.signature() + ";", types).items().get(0);
        return (DataType.Function) prototype.declarators().get(0).type();
    }
}
