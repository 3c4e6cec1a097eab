"""An online shop, as an app of your own."""

from stageclaw.apps import (
    App,
    Comparison,
    Entry,
    Flag,
    Id,
    Integer,
    Number,
    RecordStore,
    Text,
    ToolContext,
    ToolError,
    reads,
    writes,
)


class Product(Entry):
    """Something that the shop sells."""

    name: Text
    price: Number
    in_stock: Flag = True


class Order(Entry):
    """An order of one product."""

    product: Id
    item: Text
    quantity: Integer = 1
    shipped: Flag = False


class OrderComparison(Comparison):
    is_act = True  # ordering again does not bring back a cancelled order
    delete_tool = "shop_cancel"  # validation cancels an unrelated order, and expects that to fail the task


products = RecordStore("product", "products", Product, title="name")
orders = RecordStore("order", "orders", Order, title="item", compare=OrderComparison())


@reads
def shop_search(ctx: ToolContext, query: str = "") -> dict:
    """Find products by words in their names."""
    words = query.casefold().split()
    found = [id for id, product in products.all(ctx).items() if all(word in product.name.casefold() for word in words)]
    return {"items": [products.view(ctx, id) for id in found]}


@reads
def shop_orders(ctx: ToolContext) -> dict:
    """List the user's orders."""
    return {"items": [orders.view(ctx, id) for id in orders.all(ctx)]}


@writes
def shop_order(ctx: ToolContext, product: Id, quantity: Integer = 1) -> dict:
    """Order a product. The user's card is charged at once."""
    wanted = products.get(ctx, product)
    if not wanted.in_stock:
        raise ToolError(f"{wanted.name} is sold out. Nothing was ordered.")
    if quantity < 1:
        raise ToolError("The quantity must be 1 or more.")
    return orders.view(ctx, orders.add(ctx, Order(product=product.strip(), item=wanted.name, quantity=quantity)))


@writes
def shop_cancel(ctx: ToolContext, id: Id) -> dict:
    """Cancel an order that has not been shipped."""
    if orders.get(ctx, id).shipped:
        raise ToolError("This order has been shipped, and can no longer be cancelled.")
    orders.remove(ctx, id)
    return {"cancelled": id}


APP = App("shop", [shop_search, shop_orders, shop_order, shop_cancel], [products.kind, orders.kind])
