import { afterwards, makeActor } from "./world.ts";

async function shown(app) {
  afterwards(() => app.close({ animate: false }));
  return app.render({ force: true });
}

function windowWith(html) {
  return class extends foundry.applications.api.ApplicationV2 {
    static DEFAULT_OPTIONS = { classes: ["first"] };
    async _renderHTML() {
      return html;
    }
    _replaceHTML(result, content) {
      content.innerHTML = result;
    }
  };
}

export const applications = {
  async "options merge along the class chain, and an action is called on its window"(same) {
    const heard = [];
    class Child extends windowWith('<button type="button" data-action="press" data-n="1"></button>') {
      static DEFAULT_OPTIONS = {
        classes: ["second"],
        actions: {
          press(_, target) {
            heard.push([this instanceof Child, target.dataset.n]);
          },
        },
      };
    }
    const { element } = await shown(new Child());
    element.querySelector("[data-action=press]").click();
    same([element.matches(".first.second"), heard], [true, [[true, "1"]]]);
  },

  async "a closed window stays closed unless a render is forced"(same) {
    same((await new (windowWith(""))().render()).rendered, false);
  },

  "a form submits its enabled controls: repeats as arrays, empty numbers as null"(same) {
    const form = document.createElement("form");
    form.innerHTML =
      '<input name="a" value="x"><input name="a" value="y"><input name="n" type="number"><input name="c" type="checkbox"><input name="d" disabled>';
    same(new foundry.applications.ux.FormDataExtended(form).object, { a: ["x", "y"], n: null, c: false });
  },

  async "a dismissed dialog resolves to null"(same) {
    same(
      await foundry.applications.api.DialogV2.confirm({
        content: "<p>Contract</p>",
        render: (_, dialog) => void dialog.close(),
      }),
      null,
    );
  },

  async "an open sheet follows its document"(same) {
    const actor = await makeActor();
    const sheet = await shown(actor.sheet);
    await Promise.all([
      new Promise((resolve) => sheet.addEventListener("render", resolve)),
      actor.update({ name: "Renamed" }),
    ]);
    same(sheet.element.querySelector("[name=name]").value, "Renamed");
  },

  async "secrets are left out of enriched text unless asked for"(same) {
    const enrich = (secrets) =>
      foundry.applications.ux.TextEditor.implementation.enrichHTML(
        '<section class="secret" id="secret-1">Hush</section>',
        { secrets },
      );
    same([(await enrich(false)).includes("Hush"), (await enrich(true)).includes("Hush")], [false, true]);
  },
};
