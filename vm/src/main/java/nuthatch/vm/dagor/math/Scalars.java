package nuthatch.vm.dagor.math;

/** The engine's functions of single numbers. */
final class Scalars {
    private static final float PI = (float) Math.PI;
    private static final float NEGLIGIBLE = 4e-19f;

    private Scalars() {}

    static float sqrt(float value) {
        return (float) Math.sqrt(value);
    }

    static float sin(float angle) {
        return (float) Math.sin(angle);
    }

    /** Zero for a divisor that is next to nothing, or not a number. */
    static double divideOrZero(double dividend, double divisor) {
        return Math.abs(divisor) > NEGLIGIBLE ? dividend / divisor : 0;
    }

    /** The angle of the direction (x, y). Where both are zero it is zero, whatever their signs. */
    static float angleOf(float y, float x) {
        return x == 0 && y == 0 ? 0 : (float) Math.atan2(y, x);
    }

    /** The same angle between -PI and PI. */
    static float signedAngle(float angle) {
        float turned = angle % (2 * PI);
        return Math.abs(turned) > PI ? turned - Math.copySign(2 * PI, turned) : turned;
    }

    /** Maps one range onto another, and what lies outside it to the nearer end. */
    static float remap(float value, float from, float to, float resultFrom, float resultTo) {
        if (from > to) {
            return remap(value, to, from, resultTo, resultFrom);
        } else if (value <= from) {
            return resultFrom;
        } else if (value >= to) {
            return resultTo;
        }
        float scaled = (resultTo - resultFrom) * (value - from);
        float width = to - from;
        return resultFrom + (float) divideOrZero(scaled, width);
    }
}
