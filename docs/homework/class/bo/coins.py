n = int(input())
print(n // 25 + n % 25 // 10 + n % 25 % 10)
