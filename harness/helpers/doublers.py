"""A right program in each language, for the exercise that doubles a number."""
C = '#include <stdio.h>\nint main(void) { int n; scanf("%d", &n); printf("%d\\n", 2 * n); }\n'
PYTHON = "print(2 * int(input()))\n"
JAVA_BODY = ("public static void main(String[] a) {\n"
             "System.out.println(%s(new java.util.Scanner(System.in).nextInt())); }")
JAVA = "public class Main { " + JAVA_BODY % "2 * " + " }"
DOUBLE = "read n; echo $((2 * n))\n"
