"""Derives the library's constants. With mpmath installed: python3 constants.py > constants.h"""

import textwrap

from mpmath import asin, atan, atanh, cos, erf, erfc, exp, floor, fsum, ldexp, log, loggamma
from mpmath import matrix, mp, mpf, nint, pi, polyval, qr_solve, sin, sqrt, tan, workprec

mp.prec = 300
NODES = 60


def polynomials(width):
    """Name, meaning, function, interval, and the weight of an error in it, in units of the last place."""

    def odd_tail(f):
        return lambda z: (f(sqrt(z)) / sqrt(z) - 1) / z

    def scaled_erfc(t):
        x = 3 * (1 + t) / (1 - t)
        return x * exp(x * x) * erfc(x)

    def stirling(z):
        x = 1 / sqrt(z)
        return x * (loggamma(x) - (x - 0.5) * log(x) + x - log(2 * pi) / 2)

    last = erfc_vanishes(width)
    return [
        ("EXP_TAIL", "(e^x - 1 - x) / x^2", lambda x: (exp(x) - 1 - x) / x**2, (-0.5, 0.5), abs),
        (
            "LOG_TAIL",
            "2 (atanh(s) / s - 1) / z at z = s^2",
            lambda z: 2 * odd_tail(atanh)(z),
            (0, 0.04),
            lambda z: z / 2,
        ),
        (
            "LOG2_WIDE_TAIL",
            "2 (atanh(s) / s - 1 - z / 3) / (z^2 ln 2) at z = s^2",
            lambda z: 2 * (odd_tail(atanh)(z) - mpf(1) / 3) / (z * log(2)),
            (0, 0.0295),
            lambda z: 1000 * z * z,
        ),
        ("SINE", "(sin(x) / x - 1) / z at z = x^2", odd_tail(sin), (0, 0.64), abs),
        ("COSINE", "(cos(x) - 1) / z at z = x^2", lambda z: (cos(sqrt(z)) - 1) / z, (0, 0.64), abs),
        ("TANGENT", "(tan(x) / x - 1) / z at z = x^2", odd_tail(tan), (0, 0.64), abs),
        ("ARCTANGENT", "(atan(x) / x - 1) / z at z = x^2", odd_tail(atan), (0, 0.25), abs),
        ("ARCSINE", "(asin(x) / x - 1) / z at z = x^2", odd_tail(asin), (0, 0.625**2), abs),
        ("ERF", "erf(x) / x - 1 at z = x^2", lambda z: erf(sqrt(z)) / sqrt(z) - 1, (0, 1), lambda z: 1),
        (
            "ERFC",
            "x e^(x^2) erfc(x) at t = (x - 3) / (x + 3)",
            scaled_erfc,
            (-0.5, (last - 3) / (last + 3)),
            lambda t: 0.5,
        ),
        ("LOG_GAMMA", "ln gamma(2 + x) / x", lambda x: loggamma(2 + x) / x, (-0.5, 0.5), lambda x: 1),
        (
            "STIRLING",
            "x times the rest of Stirling's formula at z = 1 / x^2",
            stirling,
            (0, 1 / 64),
            lambda z: sqrt(z) / 8,
        ),
    ]


def erfc_vanishes(width):
    return 10.25 if width == 32 else 27.5


def rounded(x, precision):
    with workprec(precision):
        return +x


def fit(function, interval, weight, precision):
    """The shortest weighted least-squares fit on Chebyshev's nodes that errs by under a quarter of a unit."""
    low, high = map(mpf, interval)
    nodes = [(low + high + (high - low) * cos(pi * (i + 0.5) / NODES)) / 2 for i in range(NODES)]
    samples = [(x, function(x), weight(x)) for x in nodes]

    def completed(known, count):
        rows = matrix([[w * x**power for power in range(len(known), count)] for x, _, w in samples])
        rest = matrix([w * (y - fsum(c * x**power for power, c in enumerate(known))) for x, y, w in samples])
        return known + list(qr_solve(rows, rest)[0])

    def error(coefficients):
        return max(abs(w * (y - polyval(coefficients[::-1], x))) for x, y, w in samples)

    count = 1
    while error(completed([], count)) > ldexp(1, -precision - 2):
        count += 1
    # Each coefficient is rounded in turn, and those after it make up for that.
    known = []
    while len(known) < count:
        known.append(rounded(completed(known, count)[len(known)], precision))
    return known


def literal(x):
    significand, exponent = float(x).hex().split("p")
    return f"{significand.rstrip('0').rstrip('.')}p{exponent}"


def print_array(declaration, items):
    print(f"{declaration}[] = {{")
    print(textwrap.fill(", ".join(items) + ",", 110, initial_indent="  ", subsequent_indent="  "))
    print("};")


def print_constants(width, precision):
    def word(x):
        return f"0x{int(x):0{width // 4}x}" + ("u" if width == 32 else "ul")

    for name, x in [
        ("SQRT_2", sqrt(2)),
        ("HALF_PI", pi / 2),
        ("LOG2_E", 1 / log(2)),
        ("LOG2_10", log(10, 2)),
        ("LOG10_2", log(2, 10)),
    ]:
        exponent = int(floor(log(x, 2))) + 1 - width
        print(f"#define {name}_WIDE ((wide){{{word(nint(ldexp(x, -exponent)))}, {exponent}}})")
    print(f"#define LN_2_FIXED {word(nint(ldexp(log(2), width)))}")

    head = ldexp(pi / 2, width - 1)
    middle = ldexp(head % 1, width // 2)
    print(f"#define HALF_PI_HEAD {word(head)}")
    print(f"#define HALF_PI_MIDDLE {word(middle)}")
    for name, x in [
        ("HALF_PI_TAIL", ldexp(middle % 1, -width // 2)),
        ("LOG2_E_MINUS_1", 1 / log(2) - 1),
        ("STIRLING_CONSTANT", (log(2 * pi) - 1) / 2),
    ]:
        print(f"#define {name} {literal(rounded(x, precision))}")
    print(f"#define ERFC_VANISHES {erfc_vanishes(width)}")

    print("\n// The bits of 2 / pi, after a word of zeros.")
    with workprec(1400):
        words = [word(int(ldexp(2 / pi, width * i)) % 2**width) for i in range(8 if width == 32 else 20)]
    print_array("constant word TYPED(two_over_pi)", words)

    for name, meaning, function, interval, weight in polynomials(width):
        print(f"\n// {meaning}, on [{interval[0]:.4g}, {interval[1]:.4g}]")
        print_array(f"static constant real {name}", map(literal, fit(function, interval, weight, precision)))


print("// Written by constants.py. Polynomials begin with their constant term.\n\n#if WIDTH == 32\n")
print_constants(32, 24)
print("\n#else\n")
print_constants(64, 53)
print("\n#endif")
