int refund(int price);
