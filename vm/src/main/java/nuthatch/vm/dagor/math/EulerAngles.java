package nuthatch.vm.dagor.math;

/** A rotation as three angles in radians: the heading around y, the attitude around z, and the bank around x. */
record EulerAngles(float heading, float attitude, float bank) {
    private static final float UPRIGHT = (float) (Math.PI / 2);

    /** If half the sine of the attitude is beyond this, heading and bank cannot be told apart. */
    private static final float NEAR_POLE = 0.49999f;

    /** The angles that turn the x axis to a direction, without banking. */
    static EulerAngles facing(Vector3 direction) {
        float level = Scalars.sqrt(direction.x() * direction.x() + direction.z() * direction.z());
        return new EulerAngles(
                Scalars.angleOf(-direction.z(), direction.x()), Scalars.angleOf(direction.y(), level), 0);
    }

    static EulerAngles of(Matrix matrix) {
        Vector3 x = matrix.x().normalized();
        Vector3 y = matrix.y().normalized();
        Vector3 z = matrix.z().normalized();
        if (Math.abs(x.y()) >= 1) {
            return atPole(x.y(), Scalars.angleOf(z.x(), z.z()));
        }
        return new EulerAngles(
                Scalars.angleOf(-x.z(), x.x()), (float) Math.asin(x.y()), Scalars.angleOf(-z.y(), y.y()));
    }

    static EulerAngles of(Quaternion q) {
        float halfSine = q.x() * q.y() + q.z() * q.w();
        if (Math.abs(halfSine) >= NEAR_POLE) {
            return atPole(halfSine, 2 * (float) Math.atan2(q.x(), q.w()));
        }
        return new EulerAngles(
                Scalars.angleOf(q.y() * q.w() - q.x() * q.z(), 0.5f - q.y() * q.y() - q.z() * q.z()),
                (float) Math.asin(2 * halfSine),
                Scalars.angleOf(q.x() * q.w() - q.y() * q.z(), 0.5f - q.x() * q.x() - q.z() * q.z()));
    }

    private static EulerAngles atPole(float side, float heading) {
        return side > 0 ? new EulerAngles(heading, UPRIGHT, 0) : new EulerAngles(-heading, -UPRIGHT, 0);
    }

    double[] toArray() {
        return new double[] {heading, attitude, bank};
    }

    Quaternion toQuaternion() {
        SineCosine h = SineCosine.of(heading / 2);
        SineCosine a = SineCosine.of(attitude / 2);
        SineCosine b = SineCosine.of(bank / 2);
        return new Quaternion(
                h.sin() * a.sin() * b.cos() + h.cos() * a.cos() * b.sin(),
                h.sin() * a.cos() * b.cos() + h.cos() * a.sin() * b.sin(),
                h.cos() * a.sin() * b.cos() - h.sin() * a.cos() * b.sin(),
                h.cos() * a.cos() * b.cos() - h.sin() * a.sin() * b.sin());
    }
}
