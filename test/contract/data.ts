import { fails, isV14 } from "./world.ts";

function modelOf(schema) {
  return class extends foundry.abstract.DataModel {
    static defineSchema() {
      return schema(foundry.data.fields);
    }
  };
}

export const data = {
  "a number is cast, rounded and clamped before it is validated"(same) {
    const Model = modelOf(({ NumberField }) => ({ rank: new NumberField({ integer: true, min: 0, max: 10 }) }));
    same(
      ["3", 2.6, 99, -1].map((rank) => new Model({ rank }).rank),
      [3, 3, 10, 0],
    );
  },

  async "a string with choices refuses any other, and a blank"(same) {
    const Model = modelOf(({ StringField }) => ({ side: new StringField({ required: true, choices: ["left"] }) }));
    same(await Promise.all(["left", "right", ""].map((side) => fails(() => new Model({ side })))), [false, true, true]);
  },

  "an update merges objects and replaces arrays"(same) {
    const Model = modelOf(({ ArrayField, ObjectField }) => ({
      map: new ObjectField(),
      list: new ArrayField(new ObjectField()),
    }));
    const model = new Model({ map: { a: 1 }, list: [{ a: 1 }, { a: 2 }] });
    model.updateSource({ map: { b: 2 }, list: [{ b: 2 }] });
    same(model.toObject(), { map: { a: 1, b: 2 }, list: [{ b: 2 }] });
  },

  "a key is deleted or replaced in this version's spelling"(same) {
    const model = new (modelOf(({ ObjectField }) => ({ map: new ObjectField() })))({ map: { a: 1, b: { c: 1 } } });
    model.updateSource(
      isV14() ? { "map.a": _del, "map.b": _replace({ d: 2 }) } : { "map.-=a": null, "map.==b": { d: 2 } },
    );
    same(model.toObject().map, { b: { d: 2 } });
  },

  "toObject gives stored values, not derived ones"(same) {
    const model = new (modelOf(({ NumberField }) => ({ rank: new NumberField() })))({ rank: 1 });
    model.rank = 5;
    same(model.toObject().rank, 1);
  },

  "a field is found by its path, with its limits"(same) {
    const Model = modelOf(({ NumberField, SchemaField }) => ({
      wounds: new SchemaField({ value: new NumberField({ min: 0, max: 9 }) }),
    }));
    const { min, max } = Model.schema.getField("wounds.value");
    same([min, max], [0, 9]);
  },
};
