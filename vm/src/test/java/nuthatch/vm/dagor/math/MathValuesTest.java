package nuthatch.vm.dagor.math;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import nuthatch.vm.runtime.Fiber;
import nuthatch.vm.runtime.Inspectable;
import nuthatch.vm.runtime.Inspectable.Fixed;
import nuthatch.vm.runtime.Inspectable.Stored;
import nuthatch.vm.runtime.Instance;
import nuthatch.vm.runtime.Vm;
import org.junit.jupiter.api.Test;

class MathValuesTest {
    private final Fiber fiber = new Vm().mainFiber();

    @Test
    void everyTypeGivesBackTheNumbersThatItWasMadeFrom() {
        for (MathType type : MathType.values()) {
            double[] numbers = IntStream.range(0, type.size)
                    .mapToDouble(index -> index - 7)
                    .toArray();

            Instance instance = MathValues.create(fiber, type, numbers);

            assertThat(MathValues.typeOf(instance)).isEqualTo(type);
            assertThat(MathValues.components(type, instance)).containsExactly(numbers);
        }
    }

    @Test
    void anInstanceOfASubclassHasNoType() {
        Instance instance = MathType.POINT2.binding.in(fiber).derive(fiber).instantiate(fiber);

        assertThat(MathValues.typeOf(instance)).isNull();
    }

    @Test
    void aPointShowsItsFieldsWhereTheyCanBeChanged() {
        Instance point = MathValues.create(fiber, MathType.POINT2, 1, 2);
        Inspectable shown = (Inspectable) point.hostData();

        assertThat(shown.typeName()).isEqualTo("Point2");
        assertThat(shown.components()).isEqualTo(2);
        assertThat(shown.parts()).containsExactly(new Stored("x", point, "x"), new Stored("y", point, "y"));

        point.set("y", 5L);
        assertThat(MathValues.components(MathType.POINT2, point)).containsExactly(1, 5);
    }

    @Test
    void aMatrixShowsItsFourColumns() {
        Instance matrix = MathValues.create(fiber, MathType.TMATRIX, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12);
        Inspectable shown = (Inspectable) matrix.hostData();

        assertThat(shown.parts()).extracting(Inspectable.Part::name).containsExactly("[0]", "[1]", "[2]", "[3]");
        Inspectable position = (Inspectable) ((Fixed) shown.parts().get(3)).value();
        assertThat(position.typeName()).isEqualTo("Point3");
        assertThat(position.parts()).containsExactly(new Fixed("x", 10f), new Fixed("y", 11f), new Fixed("z", 12f));
    }

    @Test
    void aPackedColorShowsItsChannelsInTheOrderOfItsConstructor() {
        Inspectable shown = (Inspectable)
                MathValues.create(fiber, MathType.E3DCOLOR, 0xFF010203).hostData();

        assertThat(shown.parts().subList(0, shown.components()))
                .containsExactly(new Fixed("r", 1L), new Fixed("g", 2L), new Fixed("b", 3L), new Fixed("a", 255L));
    }
}
