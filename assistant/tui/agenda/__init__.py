"""The Agenda tab."""
