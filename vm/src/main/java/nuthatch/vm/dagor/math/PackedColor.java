package nuthatch.vm.dagor.math;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import nuthatch.vm.runtime.Inspectable;

/** The data of an {@code E3DCOLOR}: four channels in 32 bits. */
record PackedColor(int argb) implements Inspectable {
    /** The runs of bits that scripts reach as properties. */
    enum Channel {
        R(16, 0xFF, "The red channel, from 0 to 255."),
        G(8, 0xFF, "The green channel, from 0 to 255."),
        B(0, 0xFF, "The blue channel, from 0 to 255."),
        A(24, 0xFF, "The opacity, from 0 to 255."),
        U(0, 0xFFFF_FFFFL, "All four channels as one number, 0xAARRGGBB.");

        private final int shift;
        private final long mask;
        final String documentation;

        Channel(int shift, long mask, String documentation) {
            this.shift = shift;
            this.mask = mask;
            this.documentation = documentation;
        }

        String key() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    long get(Channel channel) {
        return argb >> channel.shift & channel.mask;
    }

    /** Bits of the value that do not fit are dropped. */
    PackedColor with(Channel channel, long value) {
        return new PackedColor(
                (int) ((argb & ~(channel.mask << channel.shift)) | (value & channel.mask) << channel.shift));
    }

    @Override
    public String typeName() {
        return MathType.E3DCOLOR.scriptName();
    }

    @Override
    public List<Part> parts() {
        return Arrays.stream(Channel.values())
                .<Part>map(channel -> new Fixed(channel.key(), get(channel)))
                .toList();
    }

    @Override
    public int components() {
        return 4;
    }
}
