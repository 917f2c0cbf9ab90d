package nuthatch.vm.dagor.blk;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import nuthatch.vm.dagor.binding.Host;
import nuthatch.vm.dagor.blk.BlkValue.Scalar;
import nuthatch.vm.dagor.blk.BlkValue.Tuple;
import nuthatch.vm.dagor.blk.Printer.Layout;
import nuthatch.vm.project.Config;
import nuthatch.vm.runtime.Vm;
import nuthatch.vm.stdlib.World;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BlkPropertyTest {
    private static final List<ValueType> TYPES = List.of(ValueType.values());
    private static final String CHARACTERS = "ab0 \t\n\"\"''~;:={}[]/*,\u00e9";
    private static final List<String> INSERTIONS = List.of(
            "\"",
            "'''",
            "{",
            "}",
            "[]",
            "[",
            "]",
            ":",
            "=",
            ";",
            "~",
            "//",
            "/*",
            "*/",
            "\r",
            "\n",
            "\0",
            "-",
            "0x",
            "e99",
            "'@override:",
            "'@delete:",
            "'@clone-last:x'{}",
            "'@override-last'{",
            "[-1]",
            "include ",
            "'@null'");

    private final Vm vm = new Vm();
    private final Random random = new Random(13);

    @TempDir
    Path folder;

    @AfterEach
    void closeVm() {
        vm.close();
    }

    @Test
    void whatIsWrittenIsReadBack() {
        for (int round = 0; round < 500; round++) {
            BlkBlock original = randomBlock();
            for (Layout layout : List.of(Layout.FILE, Layout.COMPACT_FILE)) {
                String text = Printer.print(vm, original, layout);
                BlkBlock read = new BlkBlock(vm);

                assertThat(loader(read).loadText(text)).as(text).isTrue();
                assertThat(read.hasSameContents(original)).as(text).isTrue();
            }
        }
    }

    @Test
    void mutatedTextIsReadOrRefusedWithItsPlace() {
        int refused = 0;
        for (int round = 0; round < 3000; round++) {
            String text = mutated(Printer.print(vm, randomBlock(), Layout.FILE));
            for (BlkSettings.Flag flag : BlkSettings.Flag.values()) {
                new BlkSettings(vm).set(flag, random.nextInt(4) == 0);
            }
            BlkBlock read = new BlkBlock(vm);
            Loader loader = loader(read);
            if (!loader.loadText(text)) {
                refused++;
                assertThat(loader.errors()).as(text).containsPattern("BLK error '',[1-9]\\d*: ");
            }
            assertThat(Printer.print(vm, read.copy(), Layout.FILE)).isEqualTo(Printer.print(vm, read, Layout.FILE));
        }
        assertThat(refused).isBetween(300, 2700);
    }

    @Test
    void theIndexOfNamesAgreesWithTheOrderThroughAnyEdits() {
        BlkBlock root = new BlkBlock(vm);
        for (int round = 0; round < 3000; round++) {
            String name = "n" + random.nextInt(6);
            BlkBlock chosen = root.blocks.at(random.nextInt(root.blocks.size() + 1));
            int edit = random.nextInt(20);
            if (edit == 0) {
                root.blocks.removeAll(name);
            } else if (edit < 5) {
                root.blocks.remove(chosen);
            } else if (edit < 10 && chosen != null) {
                chosen.rename(name);
            } else {
                root.addBlock(name);
            }
            for (int number = 0; number < 6; number++) {
                String sought = "n" + number;
                assertThat(root.blocks.named(sought))
                        .isEqualTo(root.blocks.all().stream()
                                .filter(block -> block.name().equals(sought))
                                .toList());
            }
            assertThat(root.blocks.positionOf(chosen))
                    .isEqualTo(root.blocks.all().indexOf(chosen));
        }
    }

    private Loader loader(BlkBlock block) {
        Host host = new Host(World.real(folder, InputStream.nullInputStream()), Config.NONE, List.of());
        return new Loader(vm.mainFiber(), host, block);
    }

    private String mutated(String text) {
        StringBuilder mutant = new StringBuilder(text);
        for (int count = 1 + random.nextInt(3); count > 0; count--) {
            int start = random.nextInt(mutant.length() + 1);
            mutant.replace(
                    start,
                    start + random.nextInt(3),
                    random.nextInt(4) == 0 ? "" : INSERTIONS.get(random.nextInt(INSERTIONS.size())));
        }
        return mutant.toString();
    }

    private BlkBlock randomBlock() {
        BlkBlock root = new BlkBlock(vm);
        fill(root, 3);
        return root;
    }

    /** A name ends with its type, since parameters of one name must have one type. */
    private void fill(BlkBlock block, int levels) {
        for (int count = random.nextInt(5); count > 0; count--) {
            ValueType type = TYPES.get(random.nextInt(TYPES.size()));
            block.add(randomString(2) + "." + type.annotation, randomValue(type));
        }
        for (int count = random.nextInt(levels); count > 0; count--) {
            fill(block.addBlock(randomString(3)), levels - 1);
        }
    }

    private BlkValue randomValue(ValueType type) {
        return switch (type) {
            case STRING -> BlkValue.string(randomString(12));
            case INT -> BlkValue.integer(random.nextInt());
            case INT64 -> new Scalar(type, random.nextLong());
            case REAL -> new Scalar(type, randomReal());
            case BOOL -> new Scalar(type, random.nextBoolean());
            case POINT2 -> reals(type, 2);
            case POINT3 -> reals(type, 3);
            case POINT4 -> reals(type, 4);
            case MATRIX -> reals(type, 12);
            case IPOINT2 -> new Tuple(type, random.longs(2, -999, 999).boxed().toList());
            case IPOINT3 -> new Tuple(type, random.longs(3, -999, 999).boxed().toList());
            case IPOINT4, COLOR ->
                new Tuple(type, random.longs(4, 0, 256).boxed().toList());
        };
    }

    private Tuple reals(ValueType type, int count) {
        return new Tuple(type, Stream.generate(this::randomReal).limit(count).toList());
    }

    /** With no more digits than are written. */
    private float randomReal() {
        return Float.parseFloat(random.nextInt(-999_999, 999_999) + "e" + random.nextInt(-12, 12));
    }

    private String randomString(int maxLength) {
        StringBuilder string = new StringBuilder();
        random.ints(random.nextInt(maxLength + 1), 0, CHARACTERS.length())
                .forEach(index -> string.append(CHARACTERS.charAt(index)));
        return string.toString();
    }
}
